#include "river/audit/rows/json_scan.hpp"

#include <fmt/format.h>

#include <charconv>
#include <optional>

#include "river/puzzle/unicode.hpp"

namespace river::rows {
namespace {

constexpr std::string_view escape_letters = "\"\\/bfnrt", escape_meanings = "\"\\/\b\f\n\r\t";
constexpr std::string_view not_numbers[] = {"NaN", "Infinity", "-Infinity"};
constexpr std::size_t unit_length = 6;  // Of \uXXXX.

std::optional<char32_t> escaped_unit(std::string_view text) {
  if (text.size() < unit_length || !text.starts_with("\\u")) return std::nullopt;
  unsigned unit = 0;
  const char* const end = text.data() + unit_length;
  if (std::from_chars(text.data() + 2, end, unit, 16).ptr != end) return std::nullopt;
  return unit;
}

// Takes one sound escape, or a surrogate pair, off `text`.
char32_t take_escape(std::string_view& text) {
  const std::optional<char32_t> unit = escaped_unit(text);
  if (!unit) {
    const char meaning = escape_meanings[escape_letters.find(text[1])];
    text.remove_prefix(2);
    return meaning;
  }
  text.remove_prefix(unit_length);
  if (!unicode::is_surrogate(*unit)) return *unit;
  const char32_t low = escaped_unit(text).value_or(0);
  if (*unit >= 0xDC00 || (low & 0xFC00) != 0xDC00) return unicode::replacement;
  text.remove_prefix(unit_length);
  return 0x10000 + ((*unit & 0x3FF) << 10 | (low & 0x3FF));
}

// Each step returns false at a fault.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  Scan scan(std::vector<Member>& members) {
    if (peek() == '{') {
      object(1, &members);
    } else {
      fail("the row is not a JSON object");
    }
    return {at_, fault_};
  }

  std::optional<Member> item(std::int64_t index) {
    for (char before = '['; take(before); before = ',', --index) {
      skip_space();
      const std::size_t start = at_;
      if (!value(1)) break;
      if (index == 0) return Member{"", since(start), true, lax_};
      skip_space();
    }
    return std::nullopt;
  }

 private:
  char peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }
  std::string_view since(std::size_t from) const { return text_.substr(from, at_ - from); }

  bool take(char c) { return peek() == c && (++at_, true); }

  bool take(std::string_view word) {
    return text_.substr(at_).starts_with(word) && (at_ += word.size(), true);
  }

  void skip_space() {
    while (peek() == ' ' || peek() == '\n' || peek() == '\t') ++at_;
  }

  bool fail(const char* fault) {
    fault_ = at_ < text_.size() ? fault : "the row is cut short";
    return false;
  }

  bool object(std::size_t depth, std::vector<Member>* members) {
    ++at_;
    skip_space();
    if (take('}')) return true;
    do {
      skip_space();
      const std::size_t key_start = at_;
      if (peek() != '"') return fail("bad JSON: expected a key in double quotes");
      if (!string()) return false;
      const std::string_view key = text_.substr(key_start + 1, at_ - key_start - 2);
      skip_space();
      if (!take(':')) return fail("bad JSON: expected a colon");
      skip_space();
      const std::size_t start = at_;
      if (members) {
        members->push_back({key, text_.substr(start)});
        lax_ = false;
      }
      if (!value(depth)) return false;
      const std::string_view found = since(start);
      skip_space();
      if (peek() != ',' && peek() != '}') return fail("bad JSON: expected a comma or }");
      if (members) members->back() = {key, found, true, lax_};
    } while (take(','));
    return take('}');
  }

  bool array(std::size_t depth) {
    ++at_;
    skip_space();
    if (take(']')) return true;
    do {
      skip_space();
      if (!value(depth)) return false;
      skip_space();
    } while (take(','));
    return take(']') || fail("bad JSON: expected a comma or ]");
  }

  bool value(std::size_t depth) {
    if (peek() == '"') return string();
    if (peek() != '{' && peek() != '[') return unicode::is_digit(peek()) ? number() : word();
    if (depth == most_nesting) return fail("JSON is nested more than 100 deep");
    return peek() == '{' ? object(depth + 1, nullptr) : array(depth + 1);
  }

  bool word() {
    if (take("true") || take("false") || take("null")) return true;
    for (const std::string_view name : not_numbers)
      if (take(name)) return lax_ = true;
    return take('-') ? number() : fail("bad JSON: expected a value");
  }

  bool digits() {
    if (!unicode::is_digit(peek())) return fail("bad JSON: expected a digit");
    while (unicode::is_digit(peek())) ++at_;
    return true;
  }

  bool number() {
    if (!take('0') && !digits()) return false;
    if (take('.') && !digits()) return false;
    if (!take('e') && !take('E')) return true;
    if (!take('+')) take('-');
    return digits();
  }

  bool string() {
    const auto is_plain = [](unsigned char c) { return c >= ' ' && c != '"' && c != '\\'; };
    for (++at_;;) {
      std::size_t at = at_;  // A local stays in a register.
      while (at < text_.size() && is_plain(text_[at])) ++at;
      at_ = at;
      if (take('"')) return true;
      if (at_ == text_.size() || peek() == '\n') return fail("bad JSON: a string is not closed");
      if (peek() != '\\') {
        lax_ = true;
        ++at_;
      } else if (const auto unit = escaped_unit(text_.substr(at_))) {
        lax_ |= unicode::is_surrogate(*unit);
        at_ += unit_length;
      } else {
        ++at_;
        if (escape_letters.find(peek()) == text_.npos) return fail("bad JSON: unknown escape");
        ++at_;
      }
    }
  }

  const std::string_view text_;
  std::size_t at_ = 0;
  const char* fault_ = nullptr;
  bool lax_ = false;
};

}  // namespace

Scan scan_object(std::string_view text, std::vector<Member>& members) {
  members.clear();
  return Scanner(text).scan(members);
}

std::optional<Member> array_item(std::string_view array, std::int64_t index) {
  return Scanner(array).item(index);
}

std::string unescaped(std::string_view string) {
  std::string text;
  text.reserve(string.size());
  for (std::size_t at; (at = string.find('\\')) != string.npos;) {
    text += string.substr(0, at);
    string.remove_prefix(at);
    unicode::append(text, take_escape(string));
  }
  text += string;
  return text;
}

std::string strict_json(std::string_view value) {
  std::string json;
  for (bool in_string = false; !value.empty();) {
    for (const std::string_view name : not_numbers) {
      if (in_string || !value.starts_with(name)) continue;
      json += "null";
      value.remove_prefix(name.size());
    }
    if (value.empty()) break;
    const bool escaped = value.front() == '\\';
    const char32_t c = escaped ? take_escape(value) : unicode::take(value);
    if (c == '"' && !escaped) in_string = !in_string;
    if (in_string && c < ' ') {
      json += fmt::format("\\u{:04x}", static_cast<unsigned>(c));
      continue;
    }
    if (escaped && (c == '"' || c == '\\')) json += '\\';
    unicode::append(json, c);
  }
  return json;
}

}  // namespace river::rows
