#include "river/cli/output.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <utility>

#include "river/puzzle/error.hpp"

namespace river::cli {

void Output::write_through(std::string_view text) {
  for (std::string_view part : {std::string_view(buffer_, std::exchange(used_, 0)), text}) {
    while (!part.empty()) {
      const ssize_t written = write(STDOUT_FILENO, part.data(), part.size());
      if (written > 0) part.remove_prefix(written);
      if (written < 0 && errno != EINTR)
        throw InputError("cannot write the output", std::strerror(errno));
    }
  }
}

Output& out() {
  static Output output;
  return output;
}

void say_wrapped(std::string_view lead, std::string_view text) {
  constexpr std::size_t width = 80;
  const std::string indent(lead.size(), ' ');
  const std::size_t room = width - lead.size();
  do {
    std::size_t end = text.size() <= room ? text.size() : text.rfind(' ', room);
    if (end == std::string_view::npos) end = std::min(text.find(' '), text.size());
    say("{}{}", lead, text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
    lead = indent;
  } while (!text.empty());
}

void complain(std::string_view message) {
  try {
    out().flush();
  } catch (const InputError& error) {
    std::fprintf(stderr, "river: %s\n", error.what());
  }
  std::fprintf(stderr, "river: %.*s\n", static_cast<int>(message.size()), message.data());
}

}  // namespace river::cli
