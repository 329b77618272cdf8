#include "river/puzzle/text.hpp"

#include <algorithm>
#include <charconv>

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

bool is_unprintable(char32_t c) {
  const bool control = c < 0x20 || (c >= 0x7F && c <= 0x9F) || c == 0x2028 || c == 0x2029;
  const bool direction = c == 0x061C || c == 0x200E || c == 0x200F ||
                         (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  return control || direction || c == 0xFFFE || c == 0xFFFF;
}

bool is_plain_ascii(std::string_view text) {
  return std::all_of(text.begin(), text.end(),
                     [](char byte) { return byte >= ' ' && byte <= '~'; });
}

// The fewest insertions, deletions, changes and swaps of neighbours that turn `a` into `b`.
std::size_t slips_between(std::string_view a, std::string_view b) {
  std::vector<std::size_t> table((a.size() + 1) * (b.size() + 1));
  const auto slips = [&](std::size_t i, std::size_t j) -> std::size_t& {
    return table[i * (b.size() + 1) + j];
  };
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      slips(i, j) = i == 0 || j == 0 ? i + j
                                     : std::min({slips(i - 1, j) + 1, slips(i, j - 1) + 1,
                                                 slips(i - 1, j - 1) + (a[i - 1] != b[j - 1])});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        slips(i, j) = std::min(slips(i, j), slips(i - 2, j - 2) + 1);
      }
    }
  }
  return table.back();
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

std::size_t word_length(std::string_view text) {
  std::size_t length = 0;
  for (std::string_view rest = text; !rest.empty(); length = text.size() - rest.size()) {
    const char32_t c = unicode::take(rest);
    if (unicode::is_letter(c)) continue;
    if (length == 0 || !(unicode::is_digit(c) || c == '_' || unicode::is_mark(c))) break;
  }
  return length;
}

std::string lower_case(std::string_view text) {
  std::string lower;
  lower.reserve(text.size());
  while (!text.empty()) unicode::append(lower, unicode::to_lower(unicode::take(text)));
  return lower;
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && unicode::is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && unicode::is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::optional<std::int64_t> whole_number(std::string_view text) {
  if (text.empty() || !unicode::is_digit(text.front())) return std::nullopt;
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}

bool is_printable(std::string_view text) { return is_plain_ascii(text) || printable(text) == text; }

std::string printable(std::string_view text) {
  if (is_plain_ascii(text)) return std::string(text);
  std::string safe;
  safe.reserve(text.size());
  while (!text.empty()) {
    const char32_t c = unicode::take(text);
    unicode::append(safe, unicode::is_space(c) ? ' '
                          : is_unprintable(c)  ? unicode::replacement
                                               : c);
  }
  return safe;
}

std::string in_quotes(std::string_view text) {
  constexpr int most_characters = 60;
  std::string_view rest = text;
  for (int shown = 0; shown < most_characters && !rest.empty(); ++shown) unicode::take(rest);
  text.remove_suffix(rest.size());
  return '"' + printable(text) + (rest.empty() ? "\"" : "...\"");
}

std::string shell_word(std::string_view text) {
  auto is_plain = [](char c) {
    return unicode::is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
           std::string_view("_-+./:,=@%").find(c) != std::string_view::npos;
  };
  if (!text.empty() && std::all_of(text.begin(), text.end(), is_plain)) return std::string(text);
  std::string quoted = "'";
  for (char c : printable(text)) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + "'";
}

std::string suggestion(std::string_view word, const std::vector<std::string>& known) {
  constexpr std::size_t longest = 64;  // Comparing two words takes quadratic time.
  if (word.size() > longest) return "";
  const std::string lower = lower_case(word);
  const std::size_t letters = unicode::length(word);
  std::size_t too_many = letters <= 2 ? 1 : letters <= 5 ? 2 : 3;
  const std::string* best = nullptr;
  for (const std::string& candidate : known) {
    if (candidate.size() > longest) continue;
    const std::size_t slips = slips_between(lower, lower_case(candidate));
    if (slips >= too_many) continue;
    too_many = slips;
    best = &candidate;
  }
  return best ? "; did you mean " + in_quotes(*best) + "?" : "";
}

std::string choices(const std::vector<std::string>& words) {
  std::string list;
  for (const std::string& word : words) {
    if (!list.empty()) list += &word == &words.back() ? " or " : ", ";
    list += in_quotes(word);
  }
  return list;
}

std::string unknown(std::string_view what, std::string_view word,
                    const std::vector<std::string>& known) {
  std::string help = suggestion(word, known);
  if (help.empty() && !known.empty()) help = "; expected " + choices(known);
  return "unknown " + std::string(what) + " " + in_quotes(word) + help;
}

}  // namespace river
