// The bounded model check: routes of 0, 1, 2, ... crossings.
#pragma once

#include "river/oracles/opinion.hpp"
#include "river/oracles/smt/encoding.hpp"

namespace river::oracle::smt {

constexpr int most_crossings = 100;

// Finds solved, none_within_bound or too_big, with the limit ignored. The start is safe.
Opinion cheapest_route(const Encoding& encoding);

}  // namespace river::oracle::smt
