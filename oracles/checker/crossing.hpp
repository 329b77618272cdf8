// The checker's own reading of docs/rules.md, up to the numbering of families.
#pragma once

#include <map>

#include "river/oracles/checker/puzzle.hpp"

namespace river::checker {

using Members = unsigned;  // Bit j stands for the j-th numbered kind.

// Who is in one place.
struct Crowd {
  std::vector<Int> counts;         // For each interchangeable kind.
  std::map<Members, Int> cohorts;  // How many families have just these members here; never 0.
  auto operator<=>(const Crowd&) const = default;
};

struct Arrangement {
  int boat = near;
  Crowd across;  // The far bank.
  auto operator<=>(const Arrangement&) const = default;
};

// Part of a load: `times` families of a cohort each send the same members. If `sent` is 0, it is
// `times` heads of an interchangeable kind.
struct Party {
  unsigned source = 0;  // The cohort's members on the far bank, or the kind's slot.
  Members sent = 0;
  Int times = 1;
};
using Load = std::vector<Party>;

struct Crossing {
  const char* fault = nullptr;  // Null if it is legal; only then does the rest count.
  Int cost = 1;
  Arrangement to;
};

Members across_at_start(const Puzzle& puzzle);  // The same in every family.
Arrangement start_of(const Puzzle& puzzle);
bool is_safe(const Puzzle& puzzle, const Arrangement& arrangement);
bool meets_goal(const Puzzle& puzzle, const Arrangement& arrangement);

// The caller sees to it that the load is on the boat's bank.
Crossing cross(const Puzzle& puzzle, const Arrangement& from, const Load& load);

// Who is on the boat's bank, out of `all`, given who is across.
inline Int with_boat(int boat, Int across, Int all) { return boat == far ? across : all - across; }
inline Members whole_family(const Puzzle& puzzle) { return (1U << puzzle.numbered_kinds) - 1; }

}  // namespace river::checker
