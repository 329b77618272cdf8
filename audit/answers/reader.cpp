#include "river/audit/answers/reader.hpp"

#include "river/audit/answers/candidates.hpp"
#include "river/audit/answers/plain_text.hpp"

namespace river::answers {
namespace {

// Most rows of a benchmark are `moves = [[...]]` and no more, which leaves nothing to choose.
std::optional<Reading> read_lone_list(const Lexicon& lexicon, std::string_view text) {
  Cursor cursor{text};
  cursor.skip_spaces();
  if (cursor.take_any({"moves =", "moves="})) cursor.skip_spaces();
  if (cursor.peek() != '[' || cursor.peek(1) != '[') return std::nullopt;
  const std::size_t begin = cursor.at;
  Steps steps;
  steps.written.route.reserve(text.size() / 8, text.size() / 5);
  steps.written.spans.reserve(text.size() / 8);
  if (!take_list(lexicon, cursor, steps)) return std::nullopt;
  const Span span{begin, cursor.at};
  cursor.skip_spaces();
  if (!cursor.done()) return std::nullopt;
  return read_steps(lexicon, std::move(steps), span);
}

Reading read_region(const Lexicon& lexicon, Cursor cursor) {
  if (auto conclusion = closing_conclusion(cursor)) return *std::move(conclusion);
  std::vector<Candidate> found;
  for (const auto source : {find_lists, find_runs}) source(lexicon, cursor, found);
  return choose(lexicon, cursor, std::move(found));
}

Reading read_final(const Lexicon& lexicon, std::string_view text) {
  if (const std::size_t open = find_word(text, "<think"); open != nowhere)
    return unreadable("the text ends inside <think>", {open, text.size()});
  constexpr std::string_view tag = "<answer>";
  std::size_t begin = nowhere;
  for (std::size_t at = 0; (at = find_word(text, tag, at)) != nowhere;) begin = at += tag.size();
  if (begin == nowhere) return read_region(lexicon, {text});

  const std::size_t end = find_word(text, "</answer>", begin);
  if (end != nowhere) {
    if (auto conclusion = closing_conclusion({text, end + tag.size() + 1}))
      return *std::move(conclusion);
  }
  Reading reading = read_region(lexicon, {text.substr(0, end), begin});
  // A stop sequence may have taken the closing tag, but then only a bracket shows the end.
  if (end == nowhere && reading.says == Reading::Says::route && text[reading.span.end - 1] != ']')
    return unreadable("the text ends inside <answer>", reading.span);
  return reading;
}

}  // namespace

struct Reader::Context {
  Lexicon lexicon;
};

Reader::Reader(const Puzzle& puzzle, const Hints& hints)
    : context_(new Context{Lexicon(puzzle, hints)}) {}

Reader::~Reader() = default;

Reading Reader::read_route(std::string_view json) const {
  return read_json_route(context_->lexicon, json);
}

Reading Reader::read_text(std::string_view text) const {
  if (auto reading = read_lone_list(context_->lexicon, text)) return *std::move(reading);
  return read_final(context_->lexicon, plain_text(text));
}

}  // namespace river::answers
