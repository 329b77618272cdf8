// A crossing as names in brackets: ["A_1", "a_1"], (farmer, goat), ("right", ["farmer", "goat"]),
// {"passengers": ["farmer", "goat"], "direction": "right"}.
#include <algorithm>
#include <utility>

#include "river/audit/answers/notations/steps.hpp"
#include "river/puzzle/lands.hpp"
#include "river/puzzle/text.hpp"
#include "river/puzzle/traits.hpp"

namespace river::answers {
namespace {

bool is_placeholder(std::string_view name) {
  const auto member = as_member(name);
  return name.find_first_of("<?{") != nowhere || name.find("..") != nowhere ||
         is_one_of(member ? member->stem : name,
                   {"name", "person", "passenger", "individual", "item", "id", "etc"});
}

// "far", or "far bank".
std::optional<Bank> direction_in(std::string_view words) {
  const std::size_t space = words.find(' ');
  if (space != nowhere && !is_one_of(words.substr(space + 1), {"bank", "side"}))
    return std::nullopt;
  return direction_of(words.substr(0, space));
}

bool take_name(const Lexicon& lexicon, Cursor& cursor, Step& step) {
  const std::optional<std::string_view> quoted = cursor.quoted();
  if (const auto head = quoted ? lexicon.head(*quoted) : take_passenger(lexicon, cursor, false)) {
    step.load.push_back(*head);
    return true;
  }
  std::string_view name = quoted ? *quoted : cursor.word();
  std::string plain;
  if (quoted) {
    plain = unescaped(name).value_or(std::string(name));
    name = trimmed(plain);
    if (const auto head = lexicon.head(name)) {
      step.load.push_back(*head);
      return true;
    }
  }
  if (const auto toward = name.empty() && !quoted ? cursor.arrow() : direction_of(name))
    return !std::exchange(step.toward, toward);
  if (step.toward && is_one_of(name, {"none", "null", "alone", "nothing"})) return true;
  if (!quoted || is_placeholder(name)) return false;
  step.strangers.emplace_back(name);
  step.load.push_back({Party::stranger, static_cast<int>(step.strangers.size())});
  return true;
}

bool take_names(const Lexicon& lexicon, Cursor& cursor, Step& step, int& inner_lists, bool inner) {
  const char close = cursor.peek() == '[' ? ']' : cursor.peek() == '{' ? '}' : ')';
  ++cursor.at;
  for (cursor.skip_spaces_and_comments(); !cursor.take(close); cursor.skip_spaces_and_comments()) {
    if (cursor.peek() == '[' || cursor.peek() == '(') {
      if (inner || ++inner_lists > 1 || !take_names(lexicon, cursor, step, inner_lists, true))
        return false;
    } else if (!take_name(lexicon, cursor, step)) {
      return false;
    }
    cursor.skip_spaces_and_comments();
    if (!cursor.take(',') && cursor.peek() != close) return false;
  }
  return true;
}

}  // namespace

bool take_record(const Lexicon& lexicon, Cursor& cursor, Step& step) {
  step.form = Form::group;
  int loads = 0, inner_lists = 0;
  do {
    ++cursor.at;
    cursor.skip_spaces();
    const std::string_view key = cursor.quoted().value_or("");
    cursor.skip_spaces();
    if (!cursor.take(':')) return false;
    cursor.skip_spaces();
    if (key == "to" && !has_two_places(lexicon.puzzle)) {
      if (step.to || !(step.to = land_named(lexicon.puzzle, cursor.quoted().value_or(""))))
        return false;
    } else if (key == "stay" && cursor.peek() == '[' && step.stay.empty()) {
      Step staying;
      if (!take_names(lexicon, cursor, staying, inner_lists, true) || staying.toward ||
          !staying.strangers.empty())
        return false;
      step.stay = std::move(staying.load);
    } else if (is_one_of(key, {"direction", "to", "from"})) {
      std::optional<Bank> toward = direction_in(cursor.quoted().value_or(""));
      if (toward && spells(key, "from")) toward = opposite(*toward);
      if (!toward || std::exchange(step.toward, toward).value_or(*toward) != toward) return false;
    } else if (is_one_of(key,
                         {"passengers", "boat", "load", "people", "who", "occupants", "aboard"}) &&
               cursor.peek() == '[') {
      if (++loads > 1 || !take_names(lexicon, cursor, step, inner_lists, true)) return false;
    } else if (is_one_of(key, {"explanation", "reason", "reasoning", "description", "note",
                               "comment", "why"})) {
      if (!cursor.quoted()) return false;
    } else if (!is_one_of(key, {"step", "move", "trip", "crossing", "time"}) || !cursor.number()) {
      return false;
    }
    cursor.skip_spaces();
  } while (cursor.peek() == ',');
  return loads == 1 && cursor.take('}');
}

bool take_group(const Lexicon& lexicon, Cursor& cursor, Step& step) {
  step.form = Form::group;
  int inner_lists = 0;
  if (!take_names(lexicon, cursor, step, inner_lists, false)) return false;
  // ('L', 'L', 'R', 'L') is a state.
  const auto is_bank = [&](const std::string& word) { return lexicon.cell(word).has_value(); };
  if (step.strangers.size() == lexicon.puzzle.kinds.size() && step.strangers.size() > 2 &&
      std::ranges::all_of(step.strangers, is_bank))
    return false;
  return inner_lists == 0 || step.toward;
}

}  // namespace river::answers
