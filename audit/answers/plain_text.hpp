// Clears an answer of what it does not mean, and of markup, before any notation is looked for.
#pragma once

#include <string>
#include <string_view>

namespace river::answers {

// The result is as long as the text, so that a span of one is a span of the other.
std::string plain_text(std::string_view text);

}  // namespace river::answers
