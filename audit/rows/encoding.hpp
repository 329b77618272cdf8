// From the bytes of a file to text.
#pragma once

#include <string>
#include <string_view>

namespace river::rows {

// Takes bytes in pieces of any size. Gives UTF-16 as UTF-8, and every kind of line end as "\n".
class Decoder {
 public:
  // Throws InputError if the first bytes are not text.
  void decode(std::string_view bytes, bool last, std::string& text);

 private:
  void append_lines(std::string_view piece, std::string& text);

  bool started_ = false, after_return_ = false;
  std::string_view utf16_mark_;  // Empty for UTF-8.
  std::string waiting_;          // Too few bytes to judge, or part of a character.
};

bool is_utf8(std::string_view text);

// Reads each byte that is not UTF-8 as Windows-1252.
std::string mended_utf8(std::string_view text);

}  // namespace river::rows
