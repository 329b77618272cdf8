// Putting loads together.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "river/puzzle/route.hpp"

namespace river {

// The only head that can row, if there is just one. In play and in sentences it goes unnamed.
std::optional<Party> sole_rower(const Puzzle& puzzle);

// Adds the sole rower to a load that lacks him.
void add_sole_rower(const Puzzle& puzzle, Load& load);

// The same heads as a tidy load. All of them must be known to the puzzle.
Load tidy(const Puzzle& puzzle, LoadView load);

// Every tidy load of 1 to `heads` from among `crowd`, smallest first; nothing if there are more
// than `most`.
std::optional<std::vector<Load>> loads_from(LoadView crowd, int heads, std::size_t most);

// Every passenger of the puzzle, tidy.
Load everyone(const Puzzle& puzzle);

std::int64_t heads_in(LoadView load);
std::int64_t heads_in(const Puzzle& puzzle);

}  // namespace river
