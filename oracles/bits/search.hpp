// The search itself: cheapest first, over every arrangement that can be reached.
#pragma once

#include <vector>

#include "river/oracles/bits/roster.hpp"
#include "river/oracles/opinion.hpp"

namespace river::oracle::bits {

// What the rules say of each set of heads, indexed by the set.
struct Verdicts {
  std::vector<bool> safe;        // As the far bank, with everyone else on the near one.
  std::vector<bool> legal_load;  // False if it does not fit the seats.
};

// The start must be safe. Gives every figure but safe_placements.
Opinion search(const Puzzle& puzzle, const Roster& roster, const Verdicts& verdicts);

}  // namespace river::oracle::bits
