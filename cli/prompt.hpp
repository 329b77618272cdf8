#pragma once

#include "river/puzzle/puzzle.hpp"

namespace river::cli {

// The rules, and a form of answer that the auditor reads exactly. It is the same whether or not the
// puzzle can be solved, and shows no crossing.
void say_prompt(const Puzzle& puzzle);

}  // namespace river::cli
