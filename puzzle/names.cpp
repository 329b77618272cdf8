#include "river/puzzle/names.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "river/puzzle/text.hpp"
#include "river/puzzle/unicode.hpp"

namespace river {
namespace {

using Table = std::map<std::string, int, std::less<>>;
constexpr int ambiguous = -1;  // In a table, in place of a kind.

void enter(Table& table, std::string word, int kind) {
  int& entry = table.try_emplace(std::move(word), kind).first->second;
  if (entry != kind) entry = ambiguous;
}

std::optional<int> kind_in(const Table& table, std::string_view word) {
  const auto entry = table.find(word);
  if (entry == table.end() || entry->second == ambiguous) return std::nullopt;
  return entry->second;
}

std::optional<Party> member_in(const Table& table, std::string_view word) {
  const auto member = as_member(word);
  const auto kind = member ? kind_in(table, member->stem) : std::nullopt;
  if (!kind) return std::nullopt;
  return Party{*kind, member->number};
}

// Lower case, in which the two small sigmas of Greek are one letter, as their capital is.
std::string caseless(std::string_view word) { return replaced(lower_case(word), "ς", "σ"); }

// The first ending that fits decides. One that starts with `_` fits only a whole word.
constexpr std::pair<std::string_view, std::string_view> plural_endings[] = {
    {"human", "humans"}, {"shaman", "shamans"}, {"roman", "romans"},  {"german", "germans"},
    {"man", "men"},      {"child", "children"}, {"person", "people"}, {"_goose", "_geese"},
    {"mouse", "mice"},   {"_ox", "_oxen"},      {"sheep", "sheep"},   {"deer", "deer"},
    {"fish", "fish"},    {"ife", "ives"},       {"lf", "lves"},       {"thief", "thieves"},
    {"leaf", "leaves"},  {"loaf", "loaves"},    {"dwarf", "dwarves"}, {"ato", "atoes"},
    {"hero", "heroes"},  {"ay", "ays"},         {"ey", "eys"},        {"oy", "oys"},
    {"uy", "uys"},       {"y", "ies"},          {"s", "ses"},         {"x", "xes"},
    {"z", "zes"},        {"ch", "ches"},        {"sh", "shes"}};

}  // namespace

std::string head_name(const Kind& kind, int number) {
  return number == 0 ? kind.name : kind.name + "_" + std::to_string(number);
}

std::string plural_of(std::string_view name) {
  std::string plural(name);
  if (name.empty() || (name.back() & 0x80)) return plural;  // No English word.
  if (name.size() == 1) return plural + "s";
  const std::string lower = "_" + lower_case(name);
  for (const auto& [one, many] : plural_endings) {
    if (!lower.ends_with(one)) continue;
    // Letters that both forms share keep their case.
    const std::size_t shared =
        std::mismatch(one.begin(), one.end(), many.begin(), many.end()).first - one.begin();
    plural.resize(plural.size() - (one.size() - shared));
    return plural.append(many.substr(shared));
  }
  return plural + "s";
}

std::vector<std::string> head_names(const Puzzle& puzzle, LoadView load) {
  std::vector<std::string> names;
  for (const Party& party : load) {
    const bool known = party.kind != Party::stranger;
    names.insert(names.end(), party.count,
                 known ? head_name(puzzle.kinds[party.kind], party.number) : "?");
  }
  return names;
}

bool is_reserved(std::string_view word) {
  constexpr std::string_view reserved[] = {"and",  "or",   "not",     "everyone", "alone",
                                           "undo", "hint", "restart", "quit",     "help"};
  return std::ranges::count(reserved, lower_case(word)) > 0;
}

std::string as_name(std::string_view phrase) {
  std::string name;
  while (!phrase.empty()) {
    const std::size_t digits = std::min(phrase.find_first_not_of("0123456789"), phrase.size());
    const std::size_t length = std::max(word_length(phrase), digits);
    if (length > 0) (name += name.empty() ? "" : "_") += phrase.substr(0, length);
    phrase.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return name;
}

Puzzle with_displays_as_aliases(Puzzle puzzle) {
  const Names names(puzzle);
  for (Kind& kind : puzzle.kinds)
    if (const std::string word = as_name(kind.display); word_length(word) > 0 &&
                                                        !is_reserved(word) && !names.head(word) &&
                                                        !names.kind_of_plural(word))
      kind.aliases.push_back(word);
  return puzzle;
}

std::optional<MemberWord> as_member(std::string_view word) {
  std::string_view stem = word;
  while (!stem.empty() && unicode::is_digit(stem.back())) stem.remove_suffix(1);
  const std::int64_t number = whole_number(word.substr(stem.size())).value_or(0);
  if (number == 0 || number > std::numeric_limits<int>::max()) return std::nullopt;
  if (stem.ends_with('_')) stem.remove_suffix(1);
  return MemberWord{stem, static_cast<int>(number)};
}

Names::Names(const Puzzle& puzzle) {
  for (const Kind& kind : puzzle.kinds) {
    const int index = static_cast<int>(counts_.size());
    counts_.push_back(kind.count);
    const auto learn = [&](const std::string& word) {
      enter(exact_, word, index);
      enter(any_case_, caseless(word), index);
      // Else "as" and "is" would be the walkers A and I.
      if (word.size() == 1 && kind.count <= 1) return;
      enter(plurals_, caseless(plural_of(word)), index);
      enter(plurals_, caseless(word) + "s", index);
    };
    learn(kind.name);
    for (const std::string& alias : kind.aliases) learn(alias);
    if (!kind.plural.empty()) enter(plurals_, caseless(as_name(kind.plural)), index);
  }
}

std::optional<Party> Names::head(std::string_view word) const {
  const auto exists = [&](const std::optional<Party>& member) {
    return member && member->number <= counts_[member->kind];
  };
  if (const auto kind = kind_in(exact_, word)) return Party{*kind};
  const auto exact_member = member_in(exact_, word);
  if (exists(exact_member)) return exact_member;
  if (word.find(' ') != word.npos) return head(replaced(word, " ", "_"));

  const std::string lower = caseless(word);
  const auto member = member_in(any_case_, lower);
  const auto entry = any_case_.find(lower);
  if (entry == any_case_.end()) return exact_member ? exact_member : member;
  if (entry->second == ambiguous || exists(member)) return std::nullopt;
  return Party{entry->second};
}

std::optional<int> Names::kind_of_plural(std::string_view word) const {
  return kind_in(plurals_, replaced(caseless(word), " ", "_"));
}

}  // namespace river
