// Stage 6: which plan or conclusion is the answer. Only the words around them decide.
#pragma once

#include <optional>

#include "river/audit/answers/cursor.hpp"
#include "river/audit/answers/lexicon.hpp"

namespace river::answers::english {

struct Answer {
  Reading reading;
  Span span;               // All of the plan, even if the reader stopped inside it.
  bool final = false;      // The text calls it the answer.
  std::size_t extent = 0;  // Where the lines under its last step end.
};

// The answer that the text from the cursor on gives in sentences, if it gives any.
std::optional<Answer> find_answer(const Lexicon& lexicon, Cursor cursor);

}  // namespace river::answers::english
