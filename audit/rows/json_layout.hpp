// The ways that JSON rows are laid out in a file.
#pragma once

#include "river/audit/rows/layout.hpp"

namespace river::rows {

std::unique_ptr<Layout> json_lines(const Wanted& wanted);

// Objects of any number of lines each, one after another.
std::unique_ptr<Layout> json_objects(const Wanted& wanted);

// Null unless the input starts with an array of rows, a row, or an object that wraps rows.
// With `by_lines`, a first row of one line means JSON Lines.
std::unique_ptr<Layout> detect_json(Input& input, const Wanted& wanted, bool by_lines);

}  // namespace river::rows
