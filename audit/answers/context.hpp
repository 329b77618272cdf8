// What the words around a route say of it.
#pragma once

#include <string_view>

namespace river::answers {

// "Use this format:", "For example,"
bool shows_format(std::string_view lead_in);

// "For comparison,", "If the limit were 17, the answer would be"
bool shows_contrast(std::string_view lead_in);

// "Wait, that is wrong."
bool takes_back(std::string_view words);

// Whether some line is one of a program.
bool holds_code(std::string_view text);

}  // namespace river::answers
