// How the prompt of `river show` ends. A reply that repeats these words has not said them.
#pragma once

#include <string_view>

namespace river::answers {

constexpr std::string_view if_impossible = "If there is no way, end with this line instead:";
constexpr std::string_view impossible_line = "moves = impossible";

}  // namespace river::answers
