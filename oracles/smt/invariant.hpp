// The proof by induction that no route of any length meets the goal.
#pragma once

#include <optional>

#include "river/oracles/smt/encoding.hpp"

namespace river::oracle::smt {

// The size of a set of arrangements that holds the start, is closed under crossings and holds no
// goal. It is the least such set. None if a goal turns up or the effort runs out. The start is
// safe.
std::optional<std::size_t> goalless_invariant(const Encoding& encoding);

}  // namespace river::oracle::smt
