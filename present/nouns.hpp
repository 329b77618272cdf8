// What sentences call passengers.
#pragma once

#include <string>
#include <string_view>

#include "river/puzzle/puzzle.hpp"

namespace river {

std::string noun_for(const Kind& kind);                 // "small monkey"
std::string nouns_for(const Kind& kind);                // "small monkeys"
std::string all_of_kind(const Kind& kind);              // "the wolf", "the cannibals", "Giles"
std::string one_of_kind(const Kind& kind);              // "the wolf", "a cannibal", "Giles"
std::string some_of_kind(const Kind& kind, int count);  // "2 small monkeys"

std::string head_in_words(const Kind& kind, int number);  // "husband 1", or with 0 the noun alone.
std::string member_in_words(const Kind& kind, std::string_view number);  // "husband [i]"
std::string members_in_words(const Kind& kind, int first, int last);     // "husbands 1 to 4"

}  // namespace river
