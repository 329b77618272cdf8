// The oracle that asks Z3: a bounded model check for routes, and induction for their absence.
#pragma once

#include "river/oracles/opinion.hpp"

namespace river::oracle::smt {

// Effort is bounded by Z3's own count of steps. `routes` is given up to 40, and `reachable` only
// with an unreachable goal. Several threads may call this at once.
Opinion solve(const Puzzle& puzzle);

}  // namespace river::oracle::smt
