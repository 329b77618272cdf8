// A file's bytes as UTF-8.
#include <algorithm>

#include "river/puzzle/text.hpp"
#include "river/puzzle/unicode.hpp"

namespace river {
namespace {

// In both functions, `high` is where a unit of UTF-16 has its high byte: at 0 or at 1.
std::string from_utf16(std::string_view bytes, std::size_t high) {
  const auto unit = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return unicode::replacement;
    return static_cast<unsigned char>(bytes[at + high]) << 8 |
           static_cast<unsigned char>(bytes[at + 1 - high]);
  };
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t c = unit(at);
    if ((c & 0xFC00) == 0xD800 && (unit(at + 2) & 0xFC00) == 0xDC00) {
      at += 2;
      c = 0x10000 + ((c & 0x3FF) << 10 | (unit(at) & 0x3FF));
    }
    unicode::append(text, unicode::is_surrogate(c) ? unicode::replacement : c);
  }
  return text;
}

// ASCII in UTF-16 has a high byte of zero. One stray zero in UTF-8 is not enough.
bool looks_like_utf16(std::string_view bytes, std::size_t high) {
  const std::size_t units = std::min<std::size_t>(bytes.size() / 2, 1024);
  const auto is_ascii = [&](std::size_t unit) {
    return bytes[2 * unit + high] == 0 && bytes[2 * unit + 1 - high] != 0;
  };
  if (units >= 2 && is_ascii(0) && is_ascii(1)) return true;
  std::size_t ascii = 0;
  for (std::size_t unit = 0; unit < units; ++unit) ascii += is_ascii(unit);
  return ascii == 1 ? bytes.size() == 2 : ascii * 8 > units;
}

}  // namespace

std::string as_utf8(std::string bytes) {
  const std::string_view view = bytes;
  if (view.starts_with("\xEF\xBB\xBF")) return bytes.substr(3);
  if (view.starts_with("\xFE\xFF")) return from_utf16(view.substr(2), 0);
  if (view.starts_with("\xFF\xFE")) return from_utf16(view.substr(2), 1);
  if (looks_like_utf16(view, 1)) return from_utf16(view, 1);
  if (looks_like_utf16(view, 0)) return from_utf16(view, 0);
  return bytes;
}

}  // namespace river
