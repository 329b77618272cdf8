// The puzzles that the theorems and strategies speak of, known by their form and not by their name.
#pragma once

#include <optional>
#include <string>

#include "river/puzzle/puzzle.hpp"

namespace river {

// Missionaries at margin 0, shepherds, couples or actors, with the boat judged or not.
struct Classic {
  int guards = 0;  // Of the first kind: missionaries, shepherds, husbands or agents.
  int wards = 0;   // Of the second.
  bool paired = false;
};

std::optional<Classic> as_classic(const Puzzle& puzzle);

// What `river theorems` proves of one puzzle.
struct Covered {
  std::string theorem;
  std::optional<Cost> minimum;  // None if the puzzle is impossible.
  std::string statement;        // A clause, about every size.
};

std::optional<Covered> theorem_for(const Puzzle& puzzle);

// A sentence that names the theorem and says what it states.
std::string cite(const Covered& covered);

}  // namespace river
