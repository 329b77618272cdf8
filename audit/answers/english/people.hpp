// Who a list such as "the farmer and two small monkeys" names.
#pragma once

#include "river/audit/answers/english/tokens.hpp"

namespace river::answers::english {

struct People {
  Load named;
  bool self = false;       // "he", "you"
  bool it = false;         // "it"
  bool they = false;       // "they", "both"
  bool everyone = false;   // "all four"
  bool remaining = false;  // "the remaining item"
  bool gear = false;       // "the boat", "the torch"
  bool alone = false;      // "nobody", "the empty boat"
  bool vague = false;      // "the fox", "two people", "the wolf or the cabbage"

  bool anyone() const { return !named.empty() || self || they || everyone || remaining || vague; }
};

// Takes the list at the front of `tokens`, which may be none.
People take_people(const Puzzle& puzzle, Tokens& tokens);

// Sorted, with one party for the unnumbered heads of a kind. A member named twice stays twice.
Load summed(Load load);

// Adds those of `more` who are not in `load` yet. Both are summed.
void unite(Load& load, const Load& more);

Load whole_company(const Puzzle& puzzle);
std::int64_t heads_in(const Load& load);

}  // namespace river::answers::english
