// Routes without brackets: lines that hold steps and nothing else.
#include <algorithm>

#include "river/audit/answers/candidates.hpp"

namespace river::answers {
namespace {

bool at_end_of_steps(Cursor cursor) {
  cursor.take('.');
  cursor.skip_emphasis();
  return cursor.at_line_end() || cursor.at_comment();
}

// "11" or "11 crossings".
bool at_total(Cursor cursor) {
  if (!cursor.number()) return false;
  cursor.skip_emphasis();
  return at_end_of_steps(cursor) || cursor.take_any({"crossing", "move", "step", "trip", "state"});
}

// Passes "Solution:", "moves =" or "The path is" at the head of a line.
void skip_label(Cursor& cursor) {
  constexpr std::size_t longest = 80;
  if (!is_ascii_letter(cursor.peek())) return;
  std::string_view head = cursor.rest().substr(0, longest);
  head = head.substr(0, head.find_first_of("\n(["));
  std::size_t end = head.find_first_of(":=");
  if (end == nowhere && (end = head.find(" is ")) != nowhere) end += 3;
  if (end == nowhere ||
      !mentions(head.substr(0, end), {"answer", "solution", "path", "route", "moves", "states"}))
    return;
  Cursor value{cursor.text, cursor.at + end + 1};
  value.skip_emphasis();
  if (!at_total(value)) cursor = value;
}

struct Line {
  Span span;  // Without its mark or label.
  std::optional<int> mark;
  std::vector<Step> steps;  // Only the first `count` are this line's; the rest are spare buffers.
  std::size_t count = 0;
  bool whole = false;     // It holds nothing but steps.
  bool dangling = false;  // It ends in an arrow that leads nowhere yet.
};

void take_steps(const Lexicon& lexicon, Cursor cursor, Setting setting, Line& line) {
  line.count = 0;
  line.whole = line.dangling = false;
  cursor.text = cursor.text.substr(0, line.span.end);
  while (!line.whole) {
    if (line.count == line.steps.size()) line.steps.emplace_back();
    Step& step = line.steps[line.count];
    if (!take_step(lexicon, cursor, setting, step)) return;
    const Step& first = line.steps.front();
    if (step.form != first.form || step.cells.size() != first.cells.size()) return;
    ++line.count;
    cursor.skip_emphasis();
    if (cursor.take(',') || cursor.take(';')) cursor.skip_emphasis();
    std::optional<Bank> arrow;
    if (!first.toward || has_cells(first.form)) arrow = cursor.arrow();
    cursor.skip_emphasis();
    line.whole = at_end_of_steps(cursor);
    if (arrow && line.whole && line.count == 1 && !has_cells(step.form)) {
      step.toward = arrow;  // "farmer, goat ->"
      step.one_name = false;
    } else if (arrow == Bank::near) {
      line.whole = false;
      return;
    } else {
      line.dangling = arrow && line.whole;
    }
  }
}

class RunFinder {
 public:
  RunFinder(const Lexicon& lexicon, std::string_view text, std::vector<Candidate>& found)
      : lexicon_(lexicon), text_(text), found_(found) {}

  // Takes the line at the cursor, but not its end.
  void take_line(Cursor& cursor) {
    line_.mark = cursor.line_mark();
    skip_label(cursor);
    const Cursor content = cursor;
    cursor.skip_to_line_end();
    line_.span = {content.at, cursor.at};
    if (content.at_comment() && lines_ > 0 && !gap_) return;
    if (content.at_line_end() && !line_.mark) {
      gap_ = true;
      return;
    }
    take_steps(lexicon_, content, Setting::on_line, line_);
    // One line of loads is a flat list, whose commas part crossings.
    const bool flat =
        line_.steps[0].form == Form::load && !line_.steps[0].toward && line_.count < 2;
    if (flat && lines_ == 0 && !line_.mark && stands_alone(cursor))
      take_steps(lexicon_, content, Setting::in_list, line_);
    if (line_.whole) {
      extend();
    } else {
      interrupt(content);
    }
    gap_ = false;
  }

  void close() {
    if (lines_ == 0) return;
    if (dangling_) trouble_ = "the steps are cut off";
    const Span span{steps_.written.spans.front().begin, steps_.written.spans.back().end};
    bool slight = is_slight(lexicon_, steps_);
    const Piece piece{steps_.form, steps_.written.spans.front(), span.end, slight};
    if (first_mark_ > 1) trouble_ = "the numbered steps do not begin at 1";
    if (before_ && before_->form == piece.form) {
      const bool fresh = starts_afresh(piece);
      if (!fresh || (slight && !before_->slight)) trouble_ = "other text interrupts the steps";
      slight = slight && before_->slight;
    }
    before_ = piece;
    before_->slight = slight;
    // One load in brackets is no run. It has been read as a flat list.
    if (steps_.form != Form::group || steps_.size() > 1 || steps_.directed() || !slight)
      found_.push_back({span,
                        trouble_.empty() ? read_steps(lexicon_, std::move(steps_), span)
                                         : unreadable(trouble_, span),
                        slight});
    steps_ = {};
    trouble_.clear();
    lines_ = 0;
  }

 private:
  // Steps that came earlier, of which the present ones might be the rest.
  struct Piece {
    Form form;
    Span first;
    std::size_t end;
    bool slight;
  };

  bool stands_alone(Cursor cursor) {
    cursor.skip_spaces();
    Line next{.span = {cursor.at, std::min(text_.find('\n', cursor.at), text_.size())}};
    take_steps(lexicon_, cursor, Setting::on_line, next);
    return !next.whole;
  }

  bool starts_afresh(const Piece& piece) const {
    const std::string_view between = part(text_, {before_->end, piece.first.begin});
    if (first_mark_ >= 0 && !mentions(between, {"stage ", "phase "})) return true;
    const bool states =
        has_cells(piece.form) && (lexicon_.rower || steps_.width > lexicon_.puzzle.kinds.size());
    if (states && part(text_, piece.first) == part(text_, before_->first)) return true;
    return mentions(between, {"final answer", "answer:", "solution:", "final:", "final solution",
                              "correct", "start over", "start again", "try again"});
  }

  void extend() {
    const bool numbered = line_.mark >= 0 && last_mark_ >= 0;
    const bool restarts = numbered && *line_.mark <= 1 && line_.mark < last_mark_;
    const bool parted = gap_ && !spaced_ && lines_ > 1 && !numbered;
    if (lines_ > 0 && !steps_.fits(line_.steps[0]) && !gap_) {
      trouble_ = "the steps are not all written in the same way";
      close();
      trouble_ = "the steps are not all written in the same way";
    } else if (!steps_.fits(line_.steps[0]) || restarts || parted) {
      close();
    }
    if (lines_ == 0) first_mark_ = line_.mark;
    if (lines_ == 1) spaced_ = gap_;
    if (lines_ > 0 && numbered && *line_.mark != *last_mark_ + 1 && line_.mark != last_mark_)
      trouble_ = "the numbers of the steps skip some";
    for (std::size_t i = 0; i < line_.count; ++i) steps_.add(line_.steps[i]);
    last_mark_ = line_.mark;
    dangling_ = line_.dangling;
    ++lines_;
  }

  // A line that is not steps ends the run, and spoils it if it was meant to be one more.
  void interrupt(Cursor content) {
    const Step& first = line_.steps[0];
    const bool arrow = Cursor(content).arrow().has_value();
    const bool half_read = line_.count > 0 && (first.form != Form::load || first.toward);
    if (lines_ > 0 && (arrow || half_read || goes_on(content)))
      trouble_ = "a step is cut off, left out or not in the notation of the others";
    close();
    if (!arrow && !half_read) return;
    const Form form = half_read ? first.form : Form::load;
    const bool strong = before_ && before_->form == form && !before_->slight;
    const bool chain = line_.count > 2 && has_cells(form);
    if (chain || (strong && (arrow || line_.mark > 1)))
      found_.push_back(
          {line_.span, unreadable("a line of steps is cut off or holds other text", line_.span)});
    before_ = {form, half_read ? first.span : Span{}, line_.span.end, !strong};
  }

  bool goes_on(Cursor content) const {
    if (content.ellipsis() || content.take_any({"etc", "and so on", "then ", "repeat"}))
      return true;
    if (line_.mark >= 0) return last_mark_ >= 0 && *line_.mark == *last_mark_ + 1;
    std::vector<Reading::Total> totals;
    add_totals(part(text_, line_.span), totals);
    if (!totals.empty()) return false;
    if (content.at_digit() || content.peek() == '(' || content.peek() == '[') return true;
    return !gap_ && (line_.count > 0 || (line_.mark && line_.mark == last_mark_));
  }

  const Lexicon& lexicon_;
  const std::string_view text_;
  std::vector<Candidate>& found_;
  Line line_;
  std::optional<Piece> before_;

  // The open run.
  Steps steps_;
  std::size_t lines_ = 0;
  std::optional<int> first_mark_, last_mark_;
  std::string trouble_;
  bool gap_ = false;     // A blank line came last.
  bool spaced_ = false;  // Blank lines part all of its lines.
  bool dangling_ = false;
};

}  // namespace

void find_runs(const Lexicon& lexicon, Cursor cursor, std::vector<Candidate>& found) {
  // The lines of a list that is already found are not read again.
  std::vector<Span> lists;
  for (const Candidate& candidate : found)
    if (!candidate.slight || part(cursor.text, candidate.span).find('\n') != nowhere ||
        candidate.reading.notation == "lists" || candidate.reading.notation == "states")
      lists.push_back(candidate.span);
  auto list = lists.begin();

  RunFinder finder(lexicon, cursor.text, found);
  for (; !cursor.done(); ++cursor.at) {
    while (list != lists.end() && list->end <= cursor.at) ++list;
    Cursor content = cursor;
    if (list != lists.end()) {
      content.line_mark();
      skip_label(content);
    }
    const bool empty_boat = content.peek() == '[' && content.peek(1) == ']';
    if (list != lists.end() && list->begin <= content.at && !empty_boat) {
      finder.close();
      cursor.skip_to_line_end();
    } else {
      finder.take_line(cursor);
    }
  }
  finder.close();
}

}  // namespace river::answers
