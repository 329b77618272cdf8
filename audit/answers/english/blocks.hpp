// Stage 1: the text as lines, each with what its layout says: a step's number, a bullet, a heading.
#pragma once

#include <optional>
#include <vector>

#include "river/audit/answers/english/tokens.hpp"

namespace river::answers::english {

struct Block {
  enum class Mark { none, bullet, figure, worded, row };  // "-", "3.", "Step 3:", "| 3 |"
  Mark mark = Mark::none;
  std::optional<int> number;
  std::size_t indent = 0;
  bool heading = false;
  bool continued = false;   // The step with the next number is still to come.
  std::vector<Span> cells;  // What to read: all after the mark, or some cells of a table's row.
  Span span;
};

// Blank lines are left out.
std::vector<Block> blocks_of(Cursor cursor);

}  // namespace river::answers::english
