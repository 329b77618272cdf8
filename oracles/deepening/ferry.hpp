// The rules of one puzzle, applied to lists: what is safe, what may cross, and what it costs.
#pragma once

#include <functional>

#include "river/oracles/deepening/crowd.hpp"
#include "river/oracles/deepening/effort.hpp"

namespace river::oracle::deepening {

// Any call may throw GaveUp.
class Ferry {
 public:
  using Visitor = std::function<void(const Load& load, const Scene& after)>;

  Ferry(const Puzzle& puzzle, Effort& effort);

  Scene start() const;
  bool safe(const Scene& scene) const;
  bool meets_goal(const Scene& scene) const;
  Cost cost(const Load& load) const;

  // Visits every legal crossing once, in the order of its load.
  void each_crossing(const Scene& scene, const Visitor& visit) const;

 private:
  Crowd near_bank(const Scene& scene) const { return without(everyone_, scene.far); }
  bool obeys(const Crowd& crowd, bool Rule::* applies) const;
  bool holds(const Condition& condition, const Crowd& crowd, int family) const;

  const Puzzle& puzzle_;
  Effort& effort_;
  Crowd everyone_;
  int families_ = 0;
};

}  // namespace river::oracle::deepening
