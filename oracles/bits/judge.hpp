// Judges a set of heads by the puzzle's rules, straight from their syntax trees.
#pragma once

#include <cstdint>

#include "river/oracles/bits/roster.hpp"

namespace river::oracle::bits {

class Judge {
 public:
  Judge(const Puzzle& puzzle, const Roster& roster) : puzzle_(puzzle), roster_(roster) {}

  bool safe_placement(Heads far) const;
  bool legal_load(Heads load) const;  // Someone rows and no rule breaks. Seats are not counted.

  // At most how many terms are read to judge one set of heads in one place.
  std::int64_t terms_per_set() const;

 private:
  bool obeys(Heads here, bool Rule::* applies) const;
  bool broken(const Rule& rule, Heads here) const;
  bool holds(const Condition& condition, Heads here, int family) const;
  std::int64_t sum(const std::vector<Term>& terms, Heads here, int family) const;

  const Puzzle& puzzle_;
  const Roster& roster_;
};

}  // namespace river::oracle::bits
