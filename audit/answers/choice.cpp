// Which of a text's candidates is its final answer. Only the words around them decide.
#include <algorithm>

#include "river/audit/answers/candidates.hpp"
#include "river/audit/answers/context.hpp"
#include "river/audit/answers/english/choice.hpp"
#include "river/audit/answers/english/people.hpp"
#include "river/puzzle/text.hpp"

namespace river::answers {
namespace {

constexpr std::size_t lead_in_bytes = 120;

bool is_wrapping(char c) {
  return unicode::is_space(c) || std::string_view("`*${}.").find(c) != nowhere;
}

// `text` without the spaces, emphasis and code fence that it ends in.
std::string_view unwrapped(std::string_view text) {
  for (;;) {
    while (!text.empty() && is_wrapping(text.back())) text.remove_suffix(1);
    std::string_view fence = text;
    while (!fence.empty() && is_ascii_letter(fence.back())) fence.remove_suffix(1);
    if (!fence.ends_with("```")) return text;
    text = fence;
  }
}

std::string_view last_line(std::string_view text) { return text.substr(text.rfind('\n') + 1); }

// Whether `later` tells the same crossings again, or the first of them.
bool retells(const Route& later, const Route& earlier) {
  const auto heads = [](LoadView load) { return english::summed(Load(load.begin(), load.end())); };
  for (std::size_t step = 0; step < later.size(); ++step)
    if (step == earlier.size() || heads(later[step]) != heads(earlier[step])) return false;
  return true;
}

bool agree(const Reading& a, const Reading& b) {
  return a.says == Reading::Says::route && a.route.size() == b.route.size() &&
         retells(a.route, b.route);
}

class Chooser {
 public:
  Chooser(const Lexicon& lexicon, Cursor cursor, std::vector<Candidate> found)
      : lexicon_(lexicon),
        text_(cursor.text),
        begin_(cursor.at),
        found_(std::move(found)),
        code_(holds_code(cursor.rest())) {}

  Reading choose() {
    std::ranges::stable_sort(found_, {}, [](const Candidate& c) { return c.span.end; });
    std::erase_if(found_, [&](const Candidate& c) { return is_aside(c); });
    const std::size_t value = last_assignment();
    const auto assigned = std::ranges::find_if(found_, [&](const Candidate& c) {
      return value != nowhere && c.span.begin >= value && is_assigned(c.span.begin);
    });
    auto chosen = found_.empty() ? found_.end() : found_.end() - 1;

    if (value != nowhere && (chosen == found_.end() || !overrules(*chosen, value))) {
      if (assigned == found_.end()) {
        Reading reading = read_assignment(value);
        return second_thoughts(reading).value_or(reading);
      }
      if (auto reading = second_thoughts(assigned->reading)) return *std::move(reading);
      chosen = assigned;
    } else if (auto english = english::find_answer(lexicon_, {text_, begin_});
               english && (chosen == found_.end() || prevails(*english, *chosen))) {
      return std::move(english->reading);
    } else if (chosen == found_.end()) {
      return unreadable("no route in sentences or in a known notation, and no plain \"impossible\"",
                        {begin_, text_.size()});
    } else if (const char* trouble = doubt(*chosen);
               trouble && !(english && agree(english->reading, chosen->reading))) {
      return unreadable(trouble, chosen->span);
    }
    // Totals that stand before it may belong to a draft.
    const std::size_t next = chosen + 1 == found_.end() ? text_.size() : chosen[1].span.begin;
    if (chosen == found_.begin())
      add_totals(part(text_, {begin_, chosen->span.begin}), chosen->reading.totals);
    add_totals(part(text_, {chosen->span.end, next}), chosen->reading.totals);
    return std::move(chosen->reading);
  }

 private:
  std::string_view before(std::size_t at) const {
    return part(text_, {at - std::min(at - begin_, lead_in_bytes), at});
  }

  // The words that introduce what is written at `at`: on its line, or else on the line before.
  std::string_view lead_in(std::size_t at) const {
    std::string_view words = before(at);
    if (Cursor own_line{last_line(words)};
        own_line.line_mark() && unwrapped(own_line.rest()).empty())
      words.remove_suffix(own_line.text.size());
    return last_line(unwrapped(words));
  }

  bool is_assigned(std::size_t at) const {
    std::string_view words = lead_in(at);
    if (!words.ends_with('=') && !words.ends_with("\":") && !words.ends_with("':")) return false;
    words = words.substr(0, words.find_last_not_of("=:\"' *") + 1);
    return words.size() >= 5 && is_one_of(words.substr(words.size() - 5), {"moves"});
  }

  bool is_announced(const Candidate& candidate) const {
    const std::string_view words = lead_in(candidate.span.begin);
    return is_assigned(candidate.span.begin) ||
           ((words.ends_with(':') || words.ends_with('=') || words.ends_with(" is")) &&
            mentions(words.substr(words.size() - std::min<std::size_t>(words.size(), 20)),
                     {"answer", "solution", "final:", "route"}));
  }

  bool ends_line(std::size_t at) const {
    Cursor cursor{text_, at};
    cursor.take('.');
    cursor.skip_emphasis();
    return cursor.at_line_end();
  }

  bool is_all(Span span) const {
    const auto blank = [&](Span around) {
      return part(text_, around).size() <= lead_in_bytes && unwrapped(part(text_, around)).empty();
    };
    const bool first = span.begin - begin_ <= lead_in_bytes && lead_in(span.begin).empty();
    return first && blank({span.end, text_.size()});
  }

  // A fragment in prose, or the format that the question showed.
  bool is_aside(const Candidate& candidate) const {
    const bool faulty = candidate.reading.says == Reading::Says::unreadable;
    const bool closed = candidate.enclosed && text_[candidate.span.end - 1] == ']';
    if (closed && (faulty || candidate.reading.route.size() < 3) &&
        shows_format(last_line(before(candidate.span.begin))))
      return true;
    if (shows_contrast(lead_in(candidate.span.begin))) return true;
    if (!candidate.slight || is_all(candidate.span)) return false;
    const bool nested =
        closed && candidate.reading.notation == "lists" && !candidate.reading.route.empty();
    // In a program, `moves` is often the possible loads, or a list still to be filled.
    if (is_assigned(candidate.span.begin)) return code_ && !nested;
    if (!ends_line(candidate.span.end)) return true;
    const bool own_line = unwrapped(last_line(before(candidate.span.begin))).empty();
    return !is_announced(candidate) && !(own_line && nested);
  }

  // Where the value of the last `moves =` or `"moves":` begins. "Total moves = 11" is none.
  std::size_t last_assignment() const {
    std::size_t last = nowhere;
    for (std::size_t at = begin_; (at = find_word(text_, "moves", at)) != nowhere;) {
      Cursor cursor{text_, at += 5};
      const bool key = cursor.take('"') || cursor.take('\'');
      cursor.skip_emphasis();
      if (!cursor.take(key ? ':' : '=') || cursor.peek() == '=') continue;
      const std::size_t value = cursor.at;
      cursor.skip_emphasis();
      if (cursor.number()) continue;
      const auto next = std::ranges::lower_bound(found_, value, {},
                                                 [](const Candidate& c) { return c.span.end; });
      const bool kept = next != found_.end() && next->span.begin == cursor.at;
      const bool variable = code_ && read_assignment(value).says == Reading::Says::unreadable;
      const std::string_view words = last_line(before(value));
      if (kept || !(variable || shows_format(words) || shows_contrast(words))) last = value;
    }
    return last;
  }

  // What comes after `moves = ...` takes its place only as a correction, or by breaking off.
  bool overrules(const Candidate& last, std::size_t value) const {
    if (last.span.begin < value) return false;
    if (is_assigned(last.span.begin)) return shows_format(lead_in(last.span.begin));
    if (last.reading.says == Reading::Says::unreadable && last.span.end == text_.size())
      return true;
    const std::string_view words = lead_in(last.span.begin);
    return mentions(words, {"final", "correct", "instead", "actually"}) || takes_back(words);
  }

  // What sentences put in the place of `moves = ...`: a conclusion, or a corrected plan.
  std::optional<Reading> second_thoughts(const Reading& assigned) const {
    if (assigned.says == Reading::Says::route && assigned.route.empty() && !assigned.then_fails) {
      const std::size_t line = assigned.span.begin - last_line(before(assigned.span.begin)).size();
      const auto earlier = english::find_answer(lexicon_, {text_.substr(0, line), begin_});
      if (earlier && earlier->reading.says == Reading::Says::impossible) return earlier->reading;
    }
    auto later = english::find_answer(lexicon_, {text_, assigned.span.end});
    if (!later) return std::nullopt;
    const Reading& reading = later->reading;
    if (reading.says == Reading::Says::impossible) return std::move(later->reading);
    const std::size_t first_line = std::min(text_.find('\n', later->span.begin), text_.size());
    const bool corrects = takes_back(part(text_, {assigned.span.end, first_line}));
    if (!corrects ||
        (reading.says == Reading::Says::route && retells(reading.route, assigned.route)))
      return std::nullopt;
    if (reading.route.size() >= 3 || later->final) return std::move(later->reading);
    return unreadable("the text may take its \"moves =\" back", later->span);
  }

  // Whether an answer in sentences is meant, rather than the last one in a formal notation.
  bool prevails(const english::Answer& english, const Candidate& last) const {
    const bool formal = last.reading.says == Reading::Says::route;
    if (english.span.begin >= last.span.end)
      return english.final || (!formal && !last.enclosed) || (formal && doubt(last));
    if (english.reading.says != Reading::Says::route) return false;
    // Sentences often have states, or loads in short, between and after them.
    if (!formal) return english.span.begin < last.span.begin && last.span.begin < english.extent;
    return english.span.begin < last.span.begin && last.span.begin < english.extent &&
           last.reading.route.size() < english.reading.route.size();
  }

  Reading read_assignment(std::size_t value) const {
    Cursor cursor{text_, value};
    cursor.skip_spaces();
    const std::size_t begin = cursor.at;
    if (!cursor.quoted()) cursor.at = std::min(text_.find_first_of("\n#", begin), text_.size());
    const Span span{begin, cursor.at};
    if (!says_impossible(part(text_, span)))
      return unreadable("no route follows the last \"moves =\"", span);
    return {.says = Reading::Says::impossible, .notation = "conclusion", .span = span};
  }

  struct Prose {
    std::size_t steps = 0;  // Numbered or bulleted lines about passengers.
    std::size_t first_step = 0;
    bool impossible = false;
  };

  Prose prose_in(Span span) const {
    Prose prose;
    for (Cursor cursor{text_.substr(0, span.end), span.begin}; !cursor.done(); ++cursor.at) {
      const bool marked = cursor.line_mark().has_value();
      const std::size_t begin = cursor.at;
      cursor.skip_to_line_end();
      const std::string_view line = part(text_, {begin, cursor.at});
      prose.impossible = prose.impossible || says_impossible(line);
      if (marked && lexicon_.names_a_passenger(line) && prose.steps++ == 0)
        prose.first_step = begin;
    }
    return prose;
  }

  // Why the last candidate may not be the answer after all.
  const char* doubt(const Candidate& last) const {
    if (last.reading.says == Reading::Says::unreadable) return nullptr;
    if (found_.size() > 1 && mentions(last_line(before(last.span.begin)), {"example", "e.g"}))
      return "the last route may be only an example";
    const Prose later = prose_in({last.span.end, text_.size()});
    const std::size_t from = found_.size() > 1 ? found_.end()[-2].span.end : begin_;
    const Prose earlier = prose_in({from, last.span.begin});
    if (later.impossible || (earlier.impossible && !is_announced(last)))
      return "the text has both a route and \"impossible\"";
    const bool explains =
        mentions(part(text_, {last.span.end, later.first_step}), {"expla", "verif", "check"});
    if ((later.steps > 1 && !explains) ||
        (earlier.steps > 0 && !last.enclosed && !is_announced(last)))
      return "the text has both a route and steps in sentences";
    return nullptr;
  }

  const Lexicon& lexicon_;
  const std::string_view text_;
  const std::size_t begin_;
  std::vector<Candidate> found_;
  const bool code_;
};

}  // namespace

std::optional<Reading> closing_conclusion(Cursor cursor) {
  const std::string_view text = unwrapped(cursor.rest()), line = last_line(text);
  if (!says_impossible(line)) return std::nullopt;
  const std::size_t end = cursor.at + text.size();
  return Reading{.says = Reading::Says::impossible,
                 .notation = "conclusion",
                 .span = {end - line.size(), end}};
}

Reading choose(const Lexicon& lexicon, Cursor cursor, std::vector<Candidate> found) {
  return Chooser(lexicon, cursor, std::move(found)).choose();
}

}  // namespace river::answers
