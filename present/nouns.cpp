#include "river/present/nouns.hpp"

#include "river/puzzle/names.hpp"
#include "river/puzzle/text.hpp"

namespace river {

std::string noun_for(const Kind& kind) {
  return kind.display.empty() ? replaced(kind.name, "_", " ") : printable(kind.display);
}

std::string nouns_for(const Kind& kind) {
  if (!kind.plural.empty()) return printable(kind.plural);
  return kind.display.empty() ? replaced(plural_of(kind.name), "_", " ")
                              : plural_of(noun_for(kind));
}

// A lone letter keeps its `_`, since "a 1" reads as an article and a figure.
std::string member_in_words(const Kind& kind, std::string_view number) {
  const std::string noun = noun_for(kind);
  return noun + (noun.size() == 1 ? "_" : " ") + std::string(number);
}

std::string head_in_words(const Kind& kind, int number) {
  return number > 0 ? member_in_words(kind, std::to_string(number)) : noun_for(kind);
}

std::string members_in_words(const Kind& kind, int first, int last) {
  return nouns_for(kind) + " " + std::to_string(first) + " to " + std::to_string(last);
}

std::string some_of_kind(const Kind& kind, int count) {
  return std::to_string(count) + " " + (count == 1 ? noun_for(kind) : nouns_for(kind));
}

// A name with a capital is a proper one.
std::string all_of_kind(const Kind& kind) {
  if (kind.count != 1) return "the " + nouns_for(kind);
  const std::string noun = noun_for(kind);
  return noun[0] == lower_case(noun)[0] ? "the " + noun : noun;
}

std::string one_of_kind(const Kind& kind) {
  if (kind.count == 1) return all_of_kind(kind);
  const std::string noun = noun_for(kind);
  return (lower_case(noun).find_first_of("aeiou") == 0 ? "an " : "a ") + noun;
}

}  // namespace river
