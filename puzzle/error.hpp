#pragma once

#include <stdexcept>
#include <string>

namespace river {

// Input that we refuse. The message names the place and the cause.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
  InputError(const std::string& place, const std::string& cause)
      : std::runtime_error(place.empty() ? cause : place + ": " + cause) {}
};

}  // namespace river
