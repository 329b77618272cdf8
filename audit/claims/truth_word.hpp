#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "river/puzzle/text.hpp"

namespace river::claims {

// Yes or no, as people write them in tables.
inline std::optional<bool> truth_of(std::string_view text) {
  const std::string word = lower_case(trimmed(text));
  for (const char* yes :
       {"true", "yes", "y", "1", "1.0", "pass", "passed", "ok", "correct", "right", "valid"})
    if (word == yes) return true;
  for (const char* no :
       {"false", "no", "n", "0", "0.0", "fail", "failed", "incorrect", "wrong", "invalid"})
    if (word == no) return false;
  return std::nullopt;
}

}  // namespace river::claims
