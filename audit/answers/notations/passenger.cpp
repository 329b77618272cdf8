// A passenger in a notation: `goat`, `A_2`, "wife 2", "small monkeys", "sack worth 500".
#include "river/audit/answers/notations/steps.hpp"

namespace river::answers {
namespace {

// The 2 of "wife 2", unless it may count the next name.
int take_member_number(Cursor& cursor) {
  Cursor ahead = cursor;
  const int number = ahead.take(' ') ? ahead.number().value_or(0) : 0;
  Cursor next = ahead;
  next.skip_blanks();
  if (number == 0 || !(next.at_line_end() || next.take_any({",", "+", "&", "]", ")", "and "})))
    return 0;
  return cursor = ahead, number;
}

}  // namespace

// The fewest words that name somebody.
std::optional<Party> take_passenger(const Lexicon& lexicon, Cursor& cursor, bool counted) {
  Cursor ahead = cursor;
  if (ahead.word().empty()) return std::nullopt;
  for (int words = 1;; ++words) {
    const std::string_view name = part(cursor.text, {cursor.at, ahead.at});
    if (auto who = counted ? lexicon.one_or_many(name) : lexicon.head(name)) {
      if (!counted && who->number == 0 && lexicon.puzzle.kinds[who->kind].numbered)
        who->number = take_member_number(ahead);
      return cursor = ahead, who;
    }
    if (words == lexicon.longest_name || !ahead.take(' ') ||
        (!ahead.number() && ahead.word().empty()))
      return std::nullopt;
  }
}

}  // namespace river::answers
