// Sentences that give up on the whole puzzle, or that state how long a plan takes.
#pragma once

#include <optional>

#include "river/audit/answers/english/sentences.hpp"

namespace river::answers::english {

enum class Despair { none, unsure, sure };

// Whether the sentence says that the puzzle, as it is set, cannot be solved.
Despair despair_in(const Puzzle& puzzle, const Sentence& sentence);

// Whether the words speak of more minutes than the puzzle's limit.
bool passes_limit(const Puzzle& puzzle, Tokens tokens);

// The result of a line such as "Total time: 3 + 1 + 10 = 14 minutes".
std::optional<int> total_time(const std::vector<Sentence>& line);

}  // namespace river::answers::english
