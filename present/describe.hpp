// A puzzle's rules, said in English.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "river/present/nouns.hpp"
#include "river/puzzle/puzzle.hpp"
#include "river/puzzle/route.hpp"

namespace river {

// "wolf and goat are there and farmer is not". Members keep their [i].
std::string condition_in_words(const Puzzle& puzzle, const Condition& condition);

// "2 x the number of wolves + 1"
std::string sum_in_words(const Puzzle& puzzle, const std::vector<Term>& sum);

// "wife_[i] is alone" becomes "wife 2 is alone".
std::string with_member(const Puzzle& puzzle, std::string text, std::string_view number);

// A sentence.
std::string rule_in_words(const Puzzle& puzzle, const Rule& rule);

// All that one needs to know to solve the puzzle, a sentence or two an item. The start is first.
// Each phrasing says the same.
constexpr int phrasings = 3;
std::vector<std::string> rules_in_words(const Puzzle& puzzle, int phrasing = 0);

// Whether no rule or counter has to be said as logic.
bool is_plainly_said(const Puzzle& puzzle);

// What a rule of the boat says, if it is a limit on weight.
struct WeightLimit {
  std::vector<std::int64_t> weights;  // By kind.
  std::int64_t most = 0;

  std::int64_t weight_of(LoadView load) const;
};
std::optional<WeightLimit> weight_limit(const Puzzle& puzzle, const Rule& rule);

// A clause with no place and no full stop, if the rule has a common form, such as "never left alone
// with".
std::optional<std::string> as_commonly_said(const Puzzle& puzzle, const Rule& rule);

// What follows "a crossing" where a condition holds in the boat: "with Ann alone aboard".
std::string crossing_where(const Puzzle& puzzle, const Condition& condition);

}  // namespace river
