#include "river/audit/rows/json_extent.hpp"

#include <optional>

#include "river/audit/rows/json_scan.hpp"
#include "river/puzzle/unicode.hpp"

namespace river::rows {
namespace {

// The closing quote, or else the end of the line.
std::size_t string_end(Input& input, std::size_t at) {
  for (++at;; ++at) {
    int c = input[at];
    if (c == '"') return at;
    if (c == '\\') c = input[++at];
    if (c == '\n' || c == Input::end) return at;
  }
}

// The newline ahead of the first line before `to` that starts an object no further right than the
// row at `row`. Looking for it only in a broken row leaves sound JSON free to have any layout.
std::optional<std::size_t> next_row(Input& input, std::size_t row, std::size_t to) {
  const std::size_t newline = input.view(0, row).rfind('\n');
  const std::size_t column = newline == std::string::npos ? input.column() + row : row - newline;
  for (std::size_t at = input.line_end(row); at < to && input[at] != Input::end;) {
    std::size_t first = at + 1;
    while (input[first] == ' ' || input[first] == '\t') ++first;
    if (input[first] == '{' && first - at <= column) return at;
    at = input.line_end(first);
  }
  return std::nullopt;
}

}  // namespace

Extent json_extent(Input& input, std::size_t from, std::size_t limit, std::string open) {
  const auto broken = [&] {
    const std::optional<std::size_t> next = next_row(input, from, limit);
    return Extent{next ? *next : std::min(limit, input.held().size())};
  };
  int last = 0;
  for (std::size_t at = from; at < limit; ++at) {
    const int c = input[at];
    if (open.empty() && at > from && (c == ',' || c == ']' || c == '\n' || c == Input::end))
      return {at, true};
    switch (c) {
      case Input::end: return broken();
      case '"':
        at = string_end(input, at);
        if (input[at] != '"') return broken();
        break;
      case '{':
        if (!open.empty() && last != (open.back() == '{' ? ':' : ',') && last != '[')
          return broken();
        [[fallthrough]];
      case '[':
        open += static_cast<char>(c);
        if (open.size() > most_nesting) return broken();
        break;
      case '}':
      case ']':
        if (open.empty()) break;
        if (open.back() != (c == '}' ? '{' : '[')) return broken();
        open.pop_back();
        if (open.empty()) return {at + 1, true};
        break;
    }
    if (!unicode::is_space(c)) last = c;
  }
  return {limit};
}

}  // namespace river::rows
