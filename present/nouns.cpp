#include "river/present/describe.hpp"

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

std::string head_in_words(const Kind& kind, int number) {
  return noun_for(kind) + (number > 0 ? " " + std::to_string(number) : "");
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
