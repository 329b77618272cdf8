#include "river/audit/rows/input.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "river/puzzle/error.hpp"
#include "river/puzzle/unicode.hpp"

namespace river::rows {

constexpr std::size_t block_bytes = 128 << 10;

Input::Input(const std::string& path)
    : file_(path == "-" ? STDIN_FILENO : ::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (file_ < 0) throw InputError(std::strerror(errno));
  block_.resize(block_bytes);
}

Input::~Input() {
  if (file_ != STDIN_FILENO) ::close(file_);
}

bool Input::read_more() {
  if (ended_) return false;
  if (!may_read_ || interrupted_) throw Dry{};
  if (held().size() > most_row_bytes)
    throw InputError(fmt::format("line {}: a row is larger than 1 GiB", line_));
  text_.erase(0, std::exchange(start_, 0));
  const ssize_t length = ::read(file_, block_.data(), block_.size());
  if (length < 0) {
    if (errno != EINTR) throw InputError(std::strerror(errno));
    interrupted_ = true;
    throw Dry{};
  }
  ended_ = length == 0;
  decoder_.decode({block_.data(), static_cast<std::size_t>(length)}, ended_, text_);
  return true;
}

std::size_t Input::find(char c, std::size_t from) {
  for (; (*this)[from] != end; from = held().size())
    if (const std::size_t at = held().find(c, from); at != std::string_view::npos) return at;
  return held().size();
}

std::size_t Input::skip_space(std::size_t from) {
  for (Input& input = *this;;) {
    if (unicode::is_space(input[from])) {
      ++from;
    } else if (input[from] == 0xEF && input[from + 1] == 0xBB && input[from + 2] == 0xBF) {
      from += 3;  // Joining files leaves byte-order marks between their rows.
    } else {
      return from;
    }
  }
}

std::string_view Input::all() {
  while (read_more()) continue;
  return held();
}

void Input::drop(std::size_t bytes) {
  std::string_view dropped = view(0, bytes);
  start_ += dropped.size();
  for (std::size_t at; (at = dropped.find('\n')) != dropped.npos; dropped.remove_prefix(at + 1)) {
    ++line_;
    column_ = 1;
  }
  column_ += dropped.size();
}

}  // namespace river::rows
