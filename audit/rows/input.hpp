// A window on the text of a file or a pipe. Looking beyond its end reads more.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "river/audit/rows/encoding.hpp"

namespace river::rows {

constexpr std::size_t most_row_bytes = 1 << 30;

// Places count from the first byte that has not been dropped. Views last until the next read.
class Input {
 public:
  static constexpr int end = -1;

  // Thrown by a look beyond the window when reading is not allowed, or a signal has ended it.
  struct Dry {};

  explicit Input(const std::string& path);
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input();

  void allow_reading(bool allowed) { may_read_ = allowed; }

  // The byte at a place, or `end`.
  int operator[](std::size_t at) {
    while (start_ + at >= text_.size())
      if (!read_more()) return end;
    return static_cast<unsigned char>(text_[start_ + at]);
  }

  // These give the end of the input if they find nothing.
  std::size_t find(char c, std::size_t from);
  std::size_t skip_space(std::size_t from);
  std::size_t line_end(std::size_t from) { return find('\n', from); }

  std::string_view held() const { return std::string_view(text_).substr(start_); }
  std::string_view view(std::size_t from, std::size_t to) const {
    return held().substr(from, to - from);
  }
  std::string_view all();

  void drop(std::size_t bytes);

  // Of place 0, both from 1.
  std::uint64_t line() const { return line_; }
  std::uint64_t column() const { return column_; }

 private:
  bool read_more();

  int file_;
  Decoder decoder_;
  std::vector<char> block_;
  std::string text_;
  std::size_t start_ = 0;
  std::uint64_t line_ = 1, column_ = 1;
  bool may_read_ = true, ended_ = false, interrupted_ = false;
};

}  // namespace river::rows
