// From words to passengers and back.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "river/puzzle/route.hpp"

namespace river {

// `actor_2`, or the kind's name where `number` is 0.
std::string head_name(const Kind& kind, int number);

// The usual English plural: wolves, missionaries, children, small_monkeys.
std::string plural_of(std::string_view name);

// A name for each head of a load, as JSON routes have it.
std::vector<std::string> head_names(const Puzzle& puzzle, LoadView load);

// Whether conditions or play keep `word` for themselves, in any case.
bool is_reserved(std::string_view word);

// "sack worth 500" as one word: `sack_worth_500`.
std::string as_name(std::string_view phrase);

// What sentences call a kind becomes an alias, unless it already means somebody.
Puzzle with_displays_as_aliases(Puzzle puzzle);

// `actor_2` or `actor2`, taken apart.
struct MemberWord {
  std::string_view stem;
  int number = 0;  // 1 or more.
};
std::optional<MemberWord> as_member(std::string_view word);

class Names {
 public:
  explicit Names(const Puzzle& puzzle);

  // The one head that a name, an alias or a member (`actor_2`, `a_2`, `M2`) stands for. Exact case
  // comes first, then any case where that is unique. A member's number may be beyond the count,
  // which is for a referee to refuse; one that is 0 or too long for an int matches nothing. A
  // space may stand for `_`, as it does in sentences.
  std::optional<Party> head(std::string_view word) const;

  // The kind of which `word` is a plural, in any case where that is unique.
  std::optional<int> kind_of_plural(std::string_view word) const;

 private:
  using Table = std::map<std::string, int, std::less<>>;
  Table exact_, any_case_, plurals_;
  std::vector<int> counts_;
};

}  // namespace river
