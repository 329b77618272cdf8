// The engine against the oracles, on one puzzle.
#pragma once

#include <string>

#include "river/audit/verify/check.hpp"
#include "river/engine/search.hpp"

namespace river {

Check verify_puzzle(const std::string& name, const Puzzle& puzzle, const Budget& budget);

// Notes each way in which the check's methods contradict each other or give a bad route.
void compare_methods(const Puzzle& puzzle, Check& check);

}  // namespace river
