// A bare conclusion that the puzzle cannot be solved.
#include "river/audit/answers/candidates.hpp"

namespace river::answers {

// Every word must be one of those below, so a negation or a condition is never passed over.
bool says_impossible(std::string_view text) {
  constexpr std::size_t longest = 200;
  if (text.size() > longest || text.find_first_of("?~0123456789") != nowhere) return false;
  std::string words;
  for (Cursor cursor{text}; !cursor.done();) {
    const std::string_view word = cursor.word();
    if (word.empty()) ++cursor.at;
    if (!word.empty()) words.append(word) += ' ';
  }
  Cursor cursor{words};
  if (cursor.take_any({"is ", "has "})) return false;
  while (cursor.take_any({"final ",     "answer ",   "conclusion ", "result ",  "verdict ",
                          "moves ",     "solution ", "boxed ",      "text ",    "so ",
                          "therefore ", "thus ",     "hence ",      "the ",     "this ",
                          "it ",        "there ",    "puzzle ",     "problem ", "task ",
                          "instance ",  "is ",       "s ",          "has ",     "exists "})) {
  }
  if (!cursor.take_any({"impossible ", "unsolvable ", "insoluble ", "infeasible ", "not solvable ",
                        "not possible ", "no solution ", "no solutions ", "no_solution ",
                        "no valid solution ", "no possible solution ", "cannot be solved ",
                        "cannot be done ", "can t be solved ", "can t be done "}))
    return false;
  while (cursor.take_any({"exists ", "exist ", "found ", "is possible ", "possible ", "to solve ",
                          "to this ", "for this ", "puzzle ", "problem ", "as stated "})) {
  }
  return cursor.done();
}

}  // namespace river::answers
