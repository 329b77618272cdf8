#pragma once

#include "river/puzzle/puzzle.hpp"

namespace river::cli {

// A puzzle's title, description and rules.
void say_story(const Puzzle& puzzle);

}  // namespace river::cli
