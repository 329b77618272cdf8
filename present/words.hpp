// The engine's data, said in English. Text from a puzzle file comes out printable.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "river/engine/rules/refusal.hpp"

namespace river {

// "1 crossing", "7 crossings"
std::string counted(std::string_view number, std::string_view noun);
std::string counted(std::int64_t number, std::string_view noun);

std::string joined(const std::vector<std::string>& items, std::string_view link);

// "a", "a and b", "a, b and c"
std::string listed(const std::vector<std::string>& items, std::string_view last_link = "and");

std::string capitalised(std::string clause);
// With a capital and a full stop.
std::string as_sentence(std::string clause);
std::string without_full_stop(std::string text);

// "farmer, goat", "2 missionaries, 1 cannibal", "agents 1 to 5, actor 2" or "nobody"
std::string load_in_words(const Puzzle& puzzle, LoadView load);

// What stands before a load: "-> " or "<- ".
std::string arrow_to(Bank bank);

// The lands from the near bank to the far one, and then the boat if people may stay in it.
std::vector<Bank> places_of(const Puzzle& puzzle);

// "near bank", an island's name, or "boat"
std::string place_label(const Puzzle& puzzle, Bank place);
// "the near bank", "the island", "Skye"
std::string place_in_words(const Puzzle& puzzle, Bank place);

// "farmer, goat", and then perhaps " to the island" and " (farmer stays in the boat)"
std::string crossing_in_words(const Puzzle& puzzle, const Route& route, std::size_t step);
// The same, with an arrow before it where the boat only goes to and fro.
std::string step_in_words(const Puzzle& puzzle, const Route& route, std::size_t step);

// The crossings on one line, as in "-> farmer, goat; <- farmer". A long route is cut short.
std::string route_in_words(const Puzzle& puzzle, const Route& route, std::size_t most = 60);

// Its name, or a stand-in.
std::string title_of(const Puzzle& puzzle);

// "7 crossings", "17 minutes", or with no unit "a time of 17"
std::string cost_in_words(const Puzzle& puzzle, Cost cost);

// A clause: "the wolf eats the goat (near bank: wolf, goat)".
std::string refusal_in_words(const Puzzle& puzzle, const Refusal& refusal);

// That clause, if the load is "too heavy: they weigh 160, and the boat carries 110".
std::optional<std::string> overload_in_words(const Puzzle& puzzle, const Refusal& refusal);

}  // namespace river
