// Gives each of up to 64 loads a number, and picks out at once all those up to a bound.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

namespace river::search {

using LoadSet = std::uint64_t;  // A bit for each load.

class Sieve {
 public:
  explicit Sieve(const std::vector<std::int64_t>& values) {
    std::map<std::int64_t, LoadSet> by_value;
    for (std::size_t i = 0; i < values.size(); ++i) by_value[values[i]] |= LoadSet{1} << i;
    for (const auto& [value, loads] : by_value) rungs_.push_back({value, all_ |= loads});
    most_ = rungs_.back().value;
  }

  LoadSet at_most(std::int64_t bound) const {
    if (bound >= most_) return all_;
    LoadSet loads = 0;
    for (const Rung* rung = rungs_.data(); rung->value <= bound; ++rung) loads = rung->loads;
    return loads;
  }

 private:
  struct Rung {
    std::int64_t value;
    LoadSet loads;  // Those with this value or less.
  };
  std::vector<Rung> rungs_;
  std::int64_t most_ = 0;
  LoadSet all_ = 0;
};

}  // namespace river::search
