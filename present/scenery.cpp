#include "river/present/scenery.hpp"

#include <algorithm>

#include "river/present/words.hpp"
#include "river/puzzle/text.hpp"
#include "river/puzzle/traits.hpp"

namespace river {

bool is_bridge(const Puzzle& puzzle) {
  if (!puzzle.timed() || !is_basic(puzzle) || !puzzle.rules.empty()) return false;
  const std::string story = lower_case(puzzle.name + ' ' + puzzle.description);
  return story.find("bridge") != story.npos && story.find("torch") != story.npos &&
         std::ranges::all_of(puzzle.kinds, [](const Kind& kind) { return kind.rows; });
}

Vessel vessel_of(const Puzzle& puzzle) {
  if (is_bridge(puzzle))
    return {.noun = "torch",
            .verb = "cross",
            .room = std::to_string(puzzle.seats) + " at a time",
            .crew = "everyone who crosses",
            .crew_heading = "Who crosses",
            .slowest = "the slowest walker in it",
            .if_empty = "somebody must carry the torch",
            .if_crowded = "cross at once, and the bridge holds " + std::to_string(puzzle.seats),
            .if_too_small = "The bridge is too narrow."};
  return {.noun = "boat",
          .verb = "board",
          .room = counted(puzzle.seats, "seat"),
          .crew = "everyone in the boat, the rower too",
          .crew_heading = "In the boat",
          .slowest = "the slowest aboard",
          .if_empty = "the boat cannot cross empty",
          .if_crowded = "are aboard, and the boat has " + counted(puzzle.seats, "seat"),
          .if_too_small = "The boat is too small: with " +
                          counted(std::int64_t{puzzle.seats} + 1, "seat") + " there is a way."};
}

std::string unit_of_time(const Puzzle& puzzle) {
  std::vector<std::string> named;
  for (const std::string unit : {"second", "minute", "hour"})
    if (puzzle.description.find(unit + 's') != std::string::npos) named.push_back(unit);
  return named.size() == 1 ? named[0] : "";
}

}  // namespace river
