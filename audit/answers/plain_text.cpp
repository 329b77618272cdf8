#include "river/audit/answers/plain_text.hpp"

#include <algorithm>

#include "river/audit/answers/cursor.hpp"
#include "river/audit/answers/prompt.hpp"
#include "river/puzzle/text.hpp"

namespace river::answers {
namespace {

constexpr std::size_t longest_markup = 200;

// Writes `sign` over the start of the span, and spaces over the rest.
void overwrite(std::string& text, Span span, std::string_view sign = "") {
  std::fill(text.data() + span.begin, text.data() + span.end, ' ');
  std::ranges::copy(sign, text.data() + span.begin);
}

// Where `close` next stands, if that is nearby and before any of `stops`.
std::size_t closing(std::string_view text, std::size_t from, std::string_view close,
                    const char* stops) {
  const std::string_view ahead = text.substr(from, longest_markup);
  const std::size_t at = ahead.find(close);
  return at < ahead.find_first_of(stops) ? from + at : nowhere;
}

// Chat templates often hold the opening `<think>` themselves.
void blank_drafts(std::string& text) {
  for (std::size_t from = 0, close; (close = find_word(text, "</think", from)) != nowhere;) {
    const std::size_t open = find_word(part(text, {0, close}), "<think", from);
    const std::size_t end = std::min(text.find('>', close), text.size() - 1) + 1;
    overwrite(text, {open == nowhere ? from : open, end});
    from = end;
  }
}

// The prompt's "moves = impossible" may be repeated, or spoken of, without being said.
void blank_mentions(std::string& text) {
  for (std::size_t at = 0; (at = text.find(impossible_line, at)) != nowhere; ++at) {
    std::string_view lead = part(text, {at - std::min(at, longest_markup), at});
    const std::size_t begin = at - lead.size();
    const std::string_view clause = lead.substr(lead.find_last_of(".,;:\n") + 1);
    lead = lead.substr(0, lead.find_last_not_of(" \t\r\n>`*") + 1);
    if (lead.ends_with(if_impossible)) {
      overwrite(text, {begin + lead.size() - if_impossible.size(), begin + lead.size()});
    } else if (!mentions(clause,
                         {"not ", "n't ", "no need", "would ", "instead of", "rather than"}) ||
               mentions(clause, {"so ", "therefore", "thus", "hence", "and ", "- ", "—"})) {
      continue;
    }
    overwrite(text, {at, at + impossible_line.size()});
  }
}

// Markdown's ~~struck out~~, but not the ~~~ of a river.
void blank_struck_out(std::string& text) {
  for (std::size_t at = 0; (at = text.find("~~", at)) != nowhere; at += 2) {
    const bool opens =
        (at == 0 || text[at - 1] != '~') && word_length(part(text, {at + 2, text.size()})) > 0;
    const std::size_t close = opens ? closing(text, at + 2, "~~", "\n|") : nowhere;
    if (close != nowhere && !unicode::is_space(text[close - 1]) && text[close + 2] != '~')
      overwrite(text, {at, close + 2});
  }
}

// An arrow's label is dropped: it repeats what the states on both sides of it say.
void unwrap_latex(std::string& text) {
  for (std::size_t at = 0; (at = text.find('\\', at)) != nowhere; ++at) {
    Cursor cursor{text, at + 1};
    while (is_ascii_letter(cursor.peek())) ++cursor.at;
    const std::string_view command = part(text, {at + 1, cursor.at});
    const std::size_t close =
        cursor.peek() == '{' ? closing(text, cursor.at + 1, "}", "{\n") : nowhere;
    if (is_one_of(command, {"to", "longrightarrow"})) {
      overwrite(text, {at, cursor.at}, "->");
    } else if (close != nowhere && is_one_of(command, {"text", "texttt", "textbf", "mathrm"})) {
      overwrite(text, {at, cursor.at + 1});
      text[close] = ' ';
    } else if (close != nowhere && is_one_of(command, {"xrightarrow", "xleftarrow"})) {
      cursor.at = close + 1;
      cursor.skip_blanks();
      if (cursor.take('(') && cursor.at_digit()) overwrite(text, {at, close + 1}, "->");
    }
  }
}

// The emoji of a digit on a key numbers a step.
void unwrap_keycaps(std::string& text) {
  constexpr std::string_view keycap = "\uFE0F\u20E3";
  for (std::size_t at = 0; (at = text.find(keycap, at)) != nowhere;)
    overwrite(text, {at, at + keycap.size()}, ".");
}

}  // namespace

std::string plain_text(std::string_view text) {
  std::string plain(text);
  for (const auto pass :
       {blank_drafts, blank_mentions, blank_struck_out, unwrap_latex, unwrap_keycaps})
    pass(plain);
  return plain;
}

}  // namespace river::answers
