// The proof by induction that no route of any length meets the goal.
#pragma once

#include <optional>

#include "river/oracles/smt/encoding.hpp"

namespace river::oracle::smt {

// The size of the least set of arrangements that holds the start and is closed under crossings.
// None if one of them meets the goal, or the effort runs out. The start is safe.
std::optional<std::size_t> goalless_invariant(const Encoding& encoding);

}  // namespace river::oracle::smt
