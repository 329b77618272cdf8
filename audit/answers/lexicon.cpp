#include "river/audit/answers/lexicon.hpp"

#include <algorithm>

#include "river/audit/answers/cursor.hpp"
#include "river/puzzle/crowd.hpp"
#include "river/puzzle/error.hpp"
#include "river/puzzle/text.hpp"

namespace river::answers {
namespace {

Layout layout_of(const Lexicon& lexicon, const std::vector<std::string>& places) {
  constexpr int missing = -1;
  const std::vector<Kind>& kinds = lexicon.puzzle.kinds;
  Layout layout{std::vector(kinds.size(), missing), std::vector(kinds.size(), missing)};
  for (int place = 0; place < static_cast<int>(places.size()); ++place) {
    const std::string_view word = trimmed(places[place]);
    const std::optional<Party> who = lexicon.one_or_many(word);
    if (!who && spells(word, "boat")) {
      if (layout.boat) throw InputError("--tuple", "the boat is named twice");
      layout.boat = place;
      continue;
    }
    if (!who || who->number != 0)
      throw InputError("--tuple", unknown("name", word, and_kinds({"boat"}, lexicon.puzzle)));
    int& slot = (layout.counted[who->kind] == missing ? layout.counted : layout.others)[who->kind];
    if (slot != missing) throw InputError("--tuple", in_quotes(word) + " is named three times");
    slot = place;
  }
  if (std::ranges::max(layout.others) == missing) layout.others.clear();
  for (std::size_t k = 0; k < kinds.size(); ++k) {
    if (layout.counted[k] == missing || (!layout.others.empty() && layout.others[k] == missing))
      throw InputError("--tuple", "a place for " + in_quotes(kinds[k].name) +
                                      " is missing; name every kind once, or every kind twice");
  }
  return layout;
}

std::vector<std::string> words_for(const Kind& kind) {
  std::vector<std::string> words = kind.aliases;
  words.push_back(kind.name);
  return words;
}

std::pair<std::string, std::string> word_and_kind(std::string_view text) {
  const std::vector<std::string> sides = split_at('=', text);
  const std::string word = replaced(replaced(sides[0], " ", "_"), "-", "_");
  if (sides.size() != 2 || word.empty() || word_length(word) != word.size() || sides[1].empty())
    throw InputError("--alias", in_quotes(text) + " is not a word and a kind, as in fox=wolf");
  return {word, sides[1]};
}

// An alias of a kind that the puzzle lacks is for some other row's puzzle.
Puzzle with_aliases(Puzzle puzzle, const Hints& hints) {
  const Names names(puzzle);
  for (const std::string& alias : hints.aliases) {
    const auto [word, kind] = word_and_kind(alias);
    const std::optional<Party> meant = names.head(kind), taken = names.head(word);
    if (!meant || meant->number != 0 || taken == meant) continue;
    if (taken)
      throw InputError("--alias", in_quotes(word) + " already means " +
                                      in_quotes(puzzle.kinds[taken->kind].name));
    puzzle.kinds[meant->kind].aliases.push_back(word);
  }
  puzzle = with_displays_as_aliases(std::move(puzzle));
  if (!hints.spellings) return puzzle;
  for (Kind& kind : puzzle.kinds)
    for (const std::string& word : words_for(kind))
      for (const std::string& other : hints.spellings(word))
        if (other != word && !names.head(other)) kind.aliases.push_back(other);
  return puzzle;
}

}  // namespace

void check_hints(const Hints& hints) {
  if (hints.strict && (!hints.aliases.empty() || !hints.pattern.empty()))
    throw InputError("--strict does not go with --alias or --pattern");
  std::ranges::for_each(hints.aliases, word_and_kind);
}

std::vector<std::string> and_kinds(std::vector<std::string> words, const Puzzle& puzzle) {
  for (const Kind& kind : puzzle.kinds) words.push_back(kind.name);
  return words;
}

void check_aliases(const Puzzle& puzzle, const Hints& hints) {
  for (const std::string& alias : hints.aliases) {
    const std::string kind = word_and_kind(alias).second;
    if (const auto meant = Names(puzzle).head(kind); !meant || meant->number != 0)
      throw InputError("--alias", unknown("kind", kind, and_kinds({}, puzzle)));
  }
}

Lexicon::Lexicon(const Puzzle& subject, const Hints& hints)
    : puzzle(with_aliases(subject, hints)),
      names(puzzle),
      rower(sole_rower(subject)),
      boat_near_word_(lower_case(trimmed(hints.boat_near))) {
  bool digit_in_name = false;
  for (int k = 0; k < static_cast<int>(puzzle.kinds.size()); ++k) {
    for (const std::string& word : words_for(puzzle.kinds[k])) {
      longest_name = std::max(longest_name, static_cast<int>(std::ranges::count(word, '_')) + 1);
      digit_in_name = digit_in_name || unicode::is_digit(word.back());
      if (word.size() == 1) kind_of_letter_[static_cast<unsigned char>(word[0])] = k;
    }
  }
  if (digit_in_name) kind_of_letter_ = {};  // "A1" might be a name of its own.

  if (!hints.tuple.empty()) layout = layout_of(*this, hints.tuple);
  if (hints.boat_near.empty()) return;
  Cursor cursor{boat_near_word_};
  boat_near = cursor.at_digit() ? cursor.number() : cell(cursor.word());
  if (!boat_near || !cursor.done())
    throw InputError("--boat-near", in_quotes(hints.boat_near) + " is not one number or one word");
}

// Benchmarks write millions of members such as `A_12`, which need no search.
std::optional<Party> Lexicon::head(std::string_view word) const {
  Cursor cursor{word};
  if (const auto kind = kind_of_letter_[static_cast<unsigned char>(cursor.peek())]) {
    ++cursor.at;
    cursor.take('_');
    const int number = cursor.number().value_or(0);
    if (cursor.done() && number > 0 && number <= puzzle.kinds[*kind].count)
      return Party{*kind, number};
  }
  return names.head(word);
}

std::optional<Cell> Lexicon::cell(std::string_view word) const {
  // The first two are the named cells, in order.
  constexpr std::string_view banks[][2] = {{"near", "start"}, {"far", "goal"}, {"left", "l"},
                                           {"right", "r"},    {"west", "w"},   {"east", "e"},
                                           {"north", "n"},    {"south", "s"},  {"true", "t"},
                                           {"false", "f"},    {"a", "this"},   {"b", "other"}};
  if (word.empty()) return std::nullopt;
  Cell code = near_cell;
  for (const auto& bank : banks) {
    if (is_one_of(word, {bank[0], bank[1]})) return code;
    --code;
  }
  if (!boat_near_word_.empty()) return lower_case(word) == boat_near_word_ ? code : code - 1;
  return std::nullopt;
}

std::optional<Party> Lexicon::one_or_many(std::string_view word) const {
  if (const auto head = names.head(word)) return head;
  if (const auto kind = names.kind_of_plural(word)) return Party{*kind};
  return std::nullopt;
}

std::optional<int> Lexicon::kind_named(std::string_view word) const {
  const std::optional<Party> who = names.head(word);
  return who && who->number == 0 ? std::optional(who->kind) : std::nullopt;
}

std::optional<int> Lexicon::kind_by_initial(std::string_view word) const {
  if (word.size() != 1) return std::nullopt;
  auto begins = [&](const auto& name) { return ascii_lower(name[0]) == ascii_lower(word[0]); };
  return sole(puzzle.kinds, [&](const Kind& kind) {
    return begins(kind.name) || (kind.count > 1 && std::ranges::any_of(kind.aliases, begins));
  });
}

std::optional<int> Lexicon::kind_by_time(int time) const {
  return sole(puzzle.kinds, [&](const Kind& kind) { return kind.time == time; });
}

// Places count only where no number would mean one walker as a time and another as a place.
std::optional<int> Lexicon::kind_by_number(int number) const {
  if (const auto kind = kind_by_time(number)) return kind;
  const auto walkers = std::ssize(puzzle.kinds);
  for (int k = 0; k < walkers; ++k)
    if (puzzle.kinds[k].time <= walkers && puzzle.kinds[k].time != k + 1) return std::nullopt;
  return number >= 1 && number <= walkers ? std::optional(number - 1) : std::nullopt;
}

bool Lexicon::spell_out(std::string_view word, int count, Load& load) const {
  constexpr std::size_t longest = 32;
  if (word.empty() || word.size() > longest) return false;
  for (Cursor cursor{word}; !cursor.done(); count = cursor.number().value_or(1)) {
    const std::size_t begin = cursor.at;
    const std::optional<Party> who = head(word.substr(cursor.at++, 1));
    if (!who) return false;
    load.push_back({who->kind, 0, count});
    // "M1C1" could be members or counts, and "bad" is a word although B, A and D may be names.
    if (cursor.done()) return word.size() < 3 || word[begin] < 'a' || word[0] == word[1];
  }
  return false;
}

std::optional<Bank> direction_of(std::string_view word) {
  if (is_one_of(word, {"right", "far", "over", "forward", "forth", "across"})) return Bank::far;
  if (is_one_of(word, {"left", "near", "back", "backward", "return"})) return Bank::near;
  Cursor cursor{word};
  const std::optional<Bank> toward = cursor.arrow();
  return cursor.done() ? toward : std::nullopt;
}

}  // namespace river::answers
