// What a puzzle's own title and description say of its story. It changes words, and no rule.
#pragma once

#include <string>

#include "river/puzzle/puzzle.hpp"

namespace river {

// Whether walkers cross a bridge with a torch, where others would row a boat.
bool is_bridge(const Puzzle& puzzle);

// The words that differ between a boat and a torch.
struct Vessel {
  std::string noun, verb, room;
  std::string crew, crew_heading, slowest;
  std::string if_empty, if_crowded, if_too_small;

  std::string the() const { return "the " + noun; }
};
Vessel vessel_of(const Puzzle& puzzle);

// "minute", or empty where the description names no one unit.
std::string unit_of_time(const Puzzle& puzzle);

}  // namespace river
