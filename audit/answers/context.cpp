#include "river/audit/answers/context.hpp"

#include "river/audit/answers/cursor.hpp"

namespace river::answers {

bool shows_format(std::string_view lead_in) {
  return mentions(lead_in, {"format", "example", "e.g", "possible moves", "possible_moves"}) &&
         !mentions(lead_in, {"final", "here", "answer is", "solution is"});
}

bool shows_contrast(std::string_view lead_in) {
  return (mentions(lead_in, {"for comparison", "by comparison", "in comparison"}) &&
          !mentions(lead_in, {"final", "optimal", "best", "correct"})) ||
         (mentions(lead_in, {"if "}) && mentions(lead_in, {"were ", "had ", "held "}) &&
          mentions(lead_in, {"would "}));
}

bool holds_code(std::string_view text) {
  for (Cursor cursor{text}; !cursor.done(); cursor.skip_to_line_end(), ++cursor.at) {
    cursor.skip_blanks();
    for (const char* opening : {"def ", "import ", "from collections ", "print("})
      if (cursor.rest().starts_with(opening)) return true;
  }
  return false;
}

bool takes_back(std::string_view words) {
  return mentions(words, {"wait,", "wait.", "wait!", "oops", "actually,", "instead:", "corrected",
                          "correction", "revised", "overlooked", "me fix", "my mistake",
                          "made a mistake", "is wrong", "was wrong", "'s wrong"});
}

}  // namespace river::answers
