#include "river/present/typed_load.hpp"

#include <algorithm>
#include <vector>

#include "river/engine/rules/loads.hpp"
#include "river/present/nouns.hpp"
#include "river/present/words.hpp"
#include "river/puzzle/lands.hpp"
#include "river/puzzle/names.hpp"
#include "river/puzzle/text.hpp"

namespace river {
namespace {

constexpr std::string_view fillers[] = {"take",    "takes",  "send",    "bring", "brings", "row",
                                        "rows",    "cross",  "crosses", "go",    "goes",   "return",
                                        "returns", "across", "over",    "back",  "the",    "a",
                                        "an",      "and",    "with",    "alone"};
constexpr std::string_view numerals[] = {"one", "two",   "three", "four", "five",
                                         "six", "seven", "eight", "nine", "ten"};

std::vector<std::string_view> split(std::string_view text) {
  constexpr std::string_view gaps = " \t\r,+&.";
  std::vector<std::string_view> words;
  for (std::size_t at; (at = text.find_first_not_of(gaps)) != std::string_view::npos;) {
    text.remove_prefix(at);
    std::size_t length = text.find_first_not_of("0123456789");  // "2C" is two words.
    if (length == 0) length = text.find_first_of(gaps);
    words.push_back(text.substr(0, length));
    text.remove_prefix(words.back().size());
  }
  return words;
}

std::optional<int> count_of(const std::string& word) {
  if (const auto number = whole_number(word))
    return static_cast<int>(std::min<std::int64_t>(*number, INT32_MAX));
  const auto numeral = std::ranges::find(numerals, word);
  if (numeral == std::end(numerals)) return std::nullopt;
  return static_cast<int>(numeral - std::begin(numerals)) + 1;
}

std::string unknown_word(const Puzzle& puzzle, std::string_view word) {
  std::vector<std::string> known = {"undo", "hint", "restart", "quit", "alone"};
  for (const Kind& kind : puzzle.kinds) known.push_back(noun_for(kind));
  const std::string guess = suggestion(word, known);
  return "I do not know " + in_quotes(word) + (guess.empty() ? "." : guess);
}

std::variant<Load, std::string> read_heads(const Puzzle& puzzle,
                                           std::span<const std::string_view> words) {
  const Names names(puzzle);
  Load load;
  int count = -1;  // Of the next name, once one is given.
  bool alone = false;
  for (std::string_view word : words) {
    std::optional<Party> party = names.head(word);
    if (!party)
      if (const std::optional<int> kind = names.kind_of_plural(word)) {
        if (count < 0) return "How many " + nouns_for(puzzle.kinds[*kind]) + "?";
        party = Party{*kind};
      }
    const std::string lower = lower_case(word);
    if (party) {
      const Kind& kind = puzzle.kinds[party->kind];
      if (party->number > kind.count || (party->number == 0 && kind.numbered && kind.count > 1))
        return as_sentence(
            refusal_in_words(puzzle, {.code = Code::unknown_passenger, .who = *party}));
      party->count = count < 0 ? 1 : count;
      load.push_back(*party);
      count = -1;
    } else if (const std::optional<int> number = count_of(lower); number && count < 0) {
      count = *number;
    } else if (std::ranges::find(fillers, lower) == std::end(fillers)) {
      return unknown_word(puzzle, word);
    }
    alone = alone || lower == "alone";
  }
  if (count >= 0) return std::to_string(count) + " of whom?";
  if (load.empty() && !(alone && sole_rower(puzzle))) return "Who crosses?";
  return load;
}

// Each of the longest phrases that name somebody, such as "small monkeys" or "wife 2", as one word.
std::vector<std::string> with_phrases_joined(const Puzzle& puzzle,
                                             std::span<const std::string_view> words) {
  constexpr std::size_t longest_phrase = 8;
  const Names names(puzzle);
  const auto names_somebody = [&](const std::string& name) {
    const std::optional<Party> who = names.head(name);
    return who ? who->number == 0 || puzzle.kinds[who->kind].numbered
               : names.kind_of_plural(name).has_value();
  };
  std::vector<std::string> joined;
  for (std::size_t length = 0; !words.empty(); words = words.subspan(length)) {
    joined.emplace_back(words[0]), length = 1;
    std::string phrase;
    for (std::size_t n = 1; n <= std::min(words.size(), longest_phrase); ++n)
      if ((phrase += ' ') += words[n - 1]; names_somebody(as_name(phrase)))
        joined.back() = as_name(phrase), length = n;
  }
  return joined;
}

std::variant<Route, std::string> read_crossing(const Puzzle& puzzle,
                                               std::span<const std::string_view> words) {
  std::vector<std::string_view> crossing, staying;
  std::optional<Bank> to;
  bool stays = false;
  const Names names(puzzle);
  for (std::size_t at = 0; at < words.size(); ++at) {
    const auto is = [&](std::size_t i, std::string_view word) {
      return i < words.size() && lower_case(words[i]) == lower_case(word);
    };
    if (is(at, "to") && !to && !names.head(words[at])) {
      at += is(at + 1, "the") ? 2 : 1;
      for (int land = 0; land < puzzle.lands(); ++land)
        if (is(at, land_name(puzzle, land_at(land)))) to = land_at(land);
      if (!to) return "Where to? There is " + choices(land_names(puzzle)) + ".";
      at += is(at + 1, "bank");
    } else if (is(at, "stay") && !stays && !names.head(words[at])) {
      stays = true;
    } else {
      (stays ? staying : crossing).push_back(words[at]);
    }
  }
  if (stays && staying.empty()) return "Who stays? Name them after \"stay\".";
  auto load = read_heads(puzzle, crossing), stay = stays ? read_heads(puzzle, staying) : Load();
  for (const auto* part : {&load, &stay})
    if (const std::string* trouble = std::get_if<std::string>(part)) return *trouble;
  add_sole_rower(puzzle, std::get<Load>(load));
  Route one;
  one.add(std::get<Load>(load), to, std::get<Load>(stay));
  return one;
}

}  // namespace

// Word by word comes first, so "sheep dog" is two passengers wherever it can be.
std::variant<Route, std::string> read_typed_crossing(const Puzzle& puzzle, std::string_view text) {
  const std::vector<std::string_view> words = split(text);
  if (auto plain = read_crossing(puzzle, words); plain.index() == 0) return plain;
  const Puzzle as_told = with_displays_as_aliases(puzzle);
  const std::vector<std::string> phrases = with_phrases_joined(as_told, words);
  return read_crossing(as_told, std::vector<std::string_view>(phrases.begin(), phrases.end()));
}

}  // namespace river
