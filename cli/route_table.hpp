// A route as a person would follow it: each crossing, and both banks after it.
#pragma once

#include "river/puzzle/route.hpp"

namespace river::cli {

// The route must be legal, and its loads tidy.
void say_route(const Puzzle& puzzle, const Route& route);

}  // namespace river::cli
