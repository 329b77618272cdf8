// A crossing without brackets: "goat", "alone", "farmer and goat", "2 cannibals", "1M 1C", "MC".
#include "river/audit/answers/notations/steps.hpp"

namespace river::answers {
namespace {

// "goat", "2 cannibals" or "1M1C". Tells whether it was no more than a name.
bool take_term(const Lexicon& lexicon, Cursor& cursor, Load& load, bool& bare) {
  const std::optional<int> count = cursor.number();
  if (count) cursor.skip_blanks();
  const std::optional<Party> who = take_passenger(lexicon, cursor, count.has_value());
  bare = who && !count;
  if (who && count && who->number != 0) return false;
  if (who) {
    load.push_back({who->kind, who->number, count.value_or(1)});
    return true;
  }
  const std::string_view word = cursor.word();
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
