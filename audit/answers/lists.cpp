// Routes in square brackets, anywhere in a text.
#include "river/audit/answers/candidates.hpp"
#include "river/puzzle/text.hpp"

namespace river::answers {
namespace {

// Passes what is left of a faulty list, so that its parts are not taken for lists of their own.
// One that never closes ends at a blank line, or where another is introduced.
void skip_faulty_list(Cursor& cursor) {
  int depth = 0;
  bool blank = false;  // So far on this line.
  char last = '[';
  for (; !cursor.done(); ++cursor.at) {
    const char c = cursor.peek();
    if (c == '=' || c == ':' || (c == '\n' && blank)) return;
    if (c == '[' && blank && cursor.peek(1) == '[' && last != ',' && last != '[') return;
    if (!unicode::is_space(c)) last = c;
    blank = c == '\n' || (blank && unicode::is_space(c));
    depth += (c == '[') - (c == ']');
    if (depth > 0) continue;
    ++cursor.at;
    return;
  }
}

// `[[` or `[(`, but not the citation `[[1]]`.
bool opens_nested(Cursor cursor) {
  ++cursor.at;
  cursor.skip_spaces();
  if (!cursor.take('[') && !cursor.take('(')) return false;
  return !cursor.number() || cursor.peek() != ']';
}

std::string trouble_at(Cursor cursor) {
  cursor.skip_spaces();
  if (cursor.done()) return "the last list is cut off";
  const std::string_view rest = cursor.rest().substr(0, 24);
  return "the last list cannot be read from " + in_quotes(rest.substr(0, rest.find('\n')));
}

}  // namespace

bool take_list(const Lexicon& lexicon, Cursor& cursor, Steps& steps) {
  thread_local Step step;  // Its buffers outlive a row, which saves allocating them for each.
  ++cursor.at;
  for (cursor.skip_spaces_and_comments(); !cursor.take(']');) {
    if (!take_step(lexicon, cursor, Setting::in_list, step) || !steps.fits(step)) return false;
    steps.add(step);
    cursor.skip_spaces_and_comments();
    if (cursor.take(',') || cursor.take(';')) {
      cursor.skip_spaces_and_comments();
    } else if (Cursor ahead = cursor; !steps.directed() && ahead.arrow() == Bank::far) {
      cursor = ahead;
      cursor.skip_spaces_and_comments();
    } else if (step.form == Form::load && cursor.peek() != ']') {
      return false;
    }
  }
  return true;
}

void find_lists(const Lexicon& lexicon, Cursor cursor, std::vector<Candidate>& found) {
  while ((cursor.at = cursor.text.find('[', cursor.at)) != nowhere) {
    Cursor opening = cursor;
    Steps steps;
    const bool whole = take_list(lexicon, cursor, steps);
    Span span{opening.at, cursor.at};
    if (whole) {
      const bool slight = is_slight(lexicon, steps);
      found.push_back({span, read_steps(lexicon, std::move(steps), span), slight, true});
      continue;
    }
    const bool nested = opens_nested(opening);
    if (!nested && steps.size() == 0) continue;
    const bool slight = !nested && !cursor.done() && is_slight(lexicon, steps);
    const std::string trouble = trouble_at(cursor);
    skip_faulty_list(opening);
    span.end = cursor.at = std::max(cursor.at, opening.at);
    found.push_back({span, unreadable(trouble, span), slight, true});
  }
}

}  // namespace river::answers
