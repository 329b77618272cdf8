// What a puzzle's own title and description say of its story. It changes words, and no rule.
#pragma once

#include <string>

#include "river/puzzle/puzzle.hpp"

namespace river {

// Whether walkers cross a bridge with a torch, where others would row a boat.
bool is_bridge(const Puzzle& puzzle);

// "the boat" or "the torch"
std::string vessel_of(const Puzzle& puzzle);

// "minute", or empty where the description names no one unit.
std::string unit_of_time(const Puzzle& puzzle);

}  // namespace river
