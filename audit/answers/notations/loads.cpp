// A crossing without brackets: "goat", "alone", "farmer and goat", "2 cannibals", "1M 1C", "MC".
#include "river/audit/answers/notations/steps.hpp"

namespace river::answers {
namespace {

// A name of several words, such as "small monkeys" or "sack worth 500", whose first is no name.
std::optional<Party> take_phrase(const Lexicon& lexicon, Cursor& cursor, bool counted) {
  Cursor ahead = cursor;
  const std::size_t begin = cursor.at;
  std::optional<Party> longest;
  for (int words = 0; words < lexicon.longest_name; ++words) {
    if ((words > 0 && !ahead.take(' ')) || (!ahead.number() && ahead.word().empty())) break;
    const std::string name = as_name(part(cursor.text, {begin, ahead.at}));
    if (const auto who = counted ? lexicon.one_or_many(name) : lexicon.head(name))
      longest = who, cursor = ahead;
  }
  return longest;
}

// The 2 of "wife 2", unless it may count the next name.
int take_member_number(Cursor& cursor) {
  Cursor ahead = cursor;
  const int number = ahead.take(' ') ? ahead.number().value_or(0) : 0;
  Cursor next = ahead;
  next.skip_blanks();
  if (number == 0 || !(next.at_line_end() || next.take_any({",", "+", "&", "and "}))) return 0;
  return cursor = ahead, number;
}

// "goat", "2 cannibals" or "1M1C". Tells whether it was no more than a name.
bool take_term(const Lexicon& lexicon, Cursor& cursor, Load& load, bool& bare) {
  const std::optional<int> count = cursor.number();
  if (count) cursor.skip_blanks();
  Cursor phrase = cursor;
  const std::string_view word = cursor.word();
  if (word.empty()) return false;
  std::optional<Party> who = count ? lexicon.one_or_many(word) : lexicon.head(word);
  if (!who && lexicon.longest_name > 1 && (who = take_phrase(lexicon, phrase, count.has_value())))
    cursor = phrase;
  if (who && !count && who->number == 0 && lexicon.puzzle.kinds[who->kind].numbered)
    who->number = take_member_number(cursor);
  bare = who && !count;
  if (who && count && who->number != 0) return false;
  if (who) {
    load.push_back({who->kind, who->number, count.value_or(1)});
    return true;
  }
  if (!count && is_one_of(word, {"alone", "none", "nothing", "nobody", "empty", "nil", "self"}))
    return true;
  return lexicon.spell_out(word, count.value_or(1), load);
}

}  // namespace

bool take_load(const Lexicon& lexicon, Cursor& cursor, Setting setting, Step& step) {
  step.form = Form::load;
  if (!take_term(lexicon, cursor, step.load, step.one_name)) return false;
  for (bool commas = false;;) {
    Cursor ahead = cursor;
    ahead.skip_blanks();
    const bool comma = setting == Setting::on_line && ahead.take(',');
    ahead.skip_blanks();
    const bool linked = ahead.take_any({"+", "&", "and ", "with "}) || comma;
    ahead.skip_blanks();
    // "2C, 1C, 2C," is part of a flat list that goes on in the next line.
    if (comma && commas && ahead.at_line_end()) return false;
    const std::size_t parties = step.load.size();
    bool bare = false;
    if (!take_term(lexicon, ahead, step.load, bare)) {
      step.load.resize(parties);
      break;
    }
    // So is "2C 1C 2C", or else it is one load: nothing says which.
    const bool again = step.load.size() > parties && parties > 0 &&
                       step.load[parties].kind == step.load[0].kind && step.load[0].number == 0;
    if (again && !bare && (comma || !linked)) return false;
    commas = commas || comma;
    step.one_name = false;
    cursor = ahead;
  }
  std::erase_if(step.load, [](const Party& party) { return party.count == 0; });
  return true;
}

}  // namespace river::answers
