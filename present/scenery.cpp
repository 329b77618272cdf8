#include "river/present/scenery.hpp"

#include <algorithm>

#include "river/puzzle/text.hpp"
#include "river/puzzle/traits.hpp"

namespace river {

bool is_bridge(const Puzzle& puzzle) {
  if (!puzzle.timed() || !is_basic(puzzle) || !puzzle.rules.empty()) return false;
  const std::string story = lower_case(puzzle.name + ' ' + puzzle.description);
  return story.find("bridge") != story.npos && story.find("torch") != story.npos &&
         std::ranges::all_of(puzzle.kinds, [](const Kind& kind) { return kind.rows; });
}

std::string vessel_of(const Puzzle& puzzle) { return is_bridge(puzzle) ? "the torch" : "the boat"; }

std::string unit_of_time(const Puzzle& puzzle) {
  std::vector<std::string> named;
  for (const std::string unit : {"second", "minute", "hour"})
    if (puzzle.description.find(unit + 's') != std::string::npos) named.push_back(unit);
  return named.size() == 1 ? named[0] : "";
}

}  // namespace river
