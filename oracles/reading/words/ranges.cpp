// Whether "W1-W4" or "A to D" may mean more passengers than the proposal takes from it.
#include <algorithm>

#include "river/oracles/reading/words/checks.hpp"
#include "river/puzzle/names.hpp"
#include "river/puzzle/text.hpp"

namespace river::oracle::reading::prose {
namespace {

constexpr std::string_view range_words = " to through thru until till up ";

struct Range {
  Span span;
  Party first, last;  // Two members of one kind, or two walkers.
};

// Whether the text between two names opens with a sign for a range, as in "W1, ..., W4" and
// "A (1 min) to D". An arrow is none, nor is the bullet of the next line.
bool joins_range(std::string_view text, Span first, Span last) {
  constexpr std::string_view marks[] = {"-", "‐",  "‑", "‒",      "–",       "—",      "―",
                                        "−", "－", "~", "～",     "〜",      "..",     ". .",
                                        "‥", "…",  "⋯", "\\dots", "\\ldots", "\\cdots"};
  if (last.begin < first.end) return false;
  std::string spelling = spelling_of(text, {first.end, last.begin});
  for (const char* space : {"\u00A0", "\u2009", "\u202F"})
    spelling = replaced(spelling, space, " ");
  std::string_view gap = spelling;
  if (gap.find_first_of("\n<>") != gap.npos) return false;
  if (trimmed(gap).starts_with('(')) gap.remove_prefix(gap.find(')') + 1);
  gap.remove_prefix(std::min(gap.find_first_not_of(" \t,}"), gap.size()));
  return is_one_of(std::string(gap.substr(0, word_length(gap))), range_words) ||
         std::ranges::any_of(marks, [&](std::string_view mark) { return gap.starts_with(mark); });
}

std::vector<Range> ranges_of_members(std::string_view text, std::span<const Word> words) {
  std::vector<Range> ranges;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (!word->is(name) || !word->who.number) continue;
    // "Wife 1 to the far bank" and "W1 - 5 minutes" end before they come to a second member.
    auto end = std::find_if(word + 1, words.end(), [](const Word& one) {
      return one.is(name | number | unit | verb | bank | back);
    });
    if (end == words.end() || !end->is(name | number) || !joins_range(text, word->span, end->span))
      continue;
    if (spelling_of(text, end->span) == "couple" && end + 1 != words.end()) ++end;  // Two names.
    const Party first = word->who, last = end->is(name) ? end->who : Party{first.kind, end->value};
    if (first.kind == last.kind && last.number - first.number > 1)
      ranges.push_back({{word->span.begin, end->span.end}, first, last});
  }
  return ranges;
}

// "A to D" and "persons 1 to 4". It reads tokens, since as words these may be an article or times.
std::vector<Range> ranges_of_walkers(const Puzzle& puzzle, std::string_view text) {
  const std::vector<Token> tokens = tokens_of(text);
  const Names names(puzzle);
  const auto is_title = [&](std::size_t i) {
    return is_one_of(tokens[i].lower, " person persons people walker walkers p ");
  };
  const auto may_join = [&](std::size_t i) {
    const std::string& lower = tokens[i].lower;
    return word_length(lower) ? is_title(i) || is_one_of(lower, range_words) : !whole_number(lower);
  };
  const auto walker = [&](std::size_t i, bool by_rank) -> std::optional<Party> {
    if (!by_rank) return tokens[i].lower.size() == 1 ? names.head(tokens[i].lower) : std::nullopt;
    const auto rank = whole_number(tokens[i].lower).value_or(0);
    if (rank < 1 || rank > std::ssize(puzzle.kinds)) return {};
    return Party{static_cast<int>(rank) - 1};
  };
  std::vector<Range> ranges;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const bool by_rank = i > 0 && is_title(i - 1) && whole_number(tokens[i].lower);
    const auto first = walker(i, by_rank);
    if (!first) continue;
    std::size_t j = i + 1;
    if (j < tokens.size() && tokens[j].lower == "(")  // "A (1 min)"
      while (j < std::min(i + 5, tokens.size()) && tokens[j].lower != ")") ++j;
    while (j < tokens.size() && !walker(j, by_rank) && may_join(j)) ++j;
    const auto last = j < tokens.size() ? walker(j, by_rank) : std::nullopt;
    if (last && last->kind - first->kind > 1 &&
        joins_range(text, tokens[i].word.span, tokens[j].word.span))
      ranges.push_back({{tokens[i].word.span.begin, tokens[j].word.span.end}, *first, *last});
  }
  return ranges;
}

// Whether a load has the first, the last and everyone between.
bool has_all(const Crew& crew, const Heads& load, const Range& range) {
  const auto& [span, first, last] = range;
  if (first.kind != last.kind) {
    for (int kind = first.kind; kind <= last.kind; ++kind)
      if (!load.contains({kind, 0})) return false;
    return true;
  }
  if (!crew.kinds[first.kind].numbered)  // Any of them will do.
    return is_within({{{first.kind, 0}, last.number - first.number + 1}}, load);
  for (int member = first.number; load.contains({first.kind, member}); ++member)
    if (member == last.number) return true;
  return false;
}

Doubt rests_on(const Context& context, std::span<const Word> words,
               const std::vector<Range>& ranges) {
  constexpr const char* why = "this may be a range, which I do not know";
  const std::vector<Crossing>& crossings = context.proposal.crossings;
  const auto overlap = [](Span a, Span b) { return a.begin < b.end && b.begin < a.end; };
  const auto within = [](const auto& list, Span span) {
    const auto begin = std::ranges::partition_point(
        list, [&](const auto& one) { return one.span.end <= span.begin; });
    return std::span(begin, std::partition_point(begin, list.end(), [&](const auto& one) {
                       return one.span.begin < span.end;
                     }));
  };
  if (const auto& broken = context.proposal.broken_state)
    if (const auto found = within(ranges, *broken); !found.empty())
      return Objection{why, found.front().span};
  for (std::size_t i = 0; i < context.decisive() && !ranges.empty(); ++i) {
    const Span own = crossings[i].span;
    const Span passage{i > 0 ? crossings[i - 1].span.end : 0, i + 1 < crossings.size()
                                                                  ? crossings[i + 1].span.begin
                                                                  : context.text.size()};
    Load named;
    bool says_all = false;
    for (const Word& word : within(words, own)) {
      if (word.is(name)) named.push_back(word.who);
      says_all |= word.is(all);
    }
    // "All from wife 1 to wife 4" are not everyone.
    if (says_all && heads_in(crossings[i].load) >= context.crew.size)
      if (const auto found = within(ranges, own); !found.empty())
        return Objection{why, found.front().span};
    const Heads load = heads_of(crossings[i].load), told = heads_of(named);
    // A range beside the crossing is only a remark, unless the load may have been taken from it:
    // "Wives 1 to 4 get in. They cross."
    const auto is_untold = [&](Party who) {
      const std::pair head{who.kind, context.crew.kinds[who.kind].numbered ? who.number : 0};
      return load.contains(head) && !told.contains(head);
    };
    for (const Range& range : within(ranges, passage))
      if ((overlap(range.span, own) || is_untold(range.first) || is_untold(range.last)) &&
          !has_all(context.crew, load, range))
        return Objection{why, range.span};
  }
  return {};
}

}  // namespace

Doubt check_ranges(const Context& context, std::span<const Word> words) {
  const Puzzle& puzzle = context.puzzle;
  const std::string_view text = context.text;
  Doubt doubt = rests_on(context, words, ranges_of_members(text, words));
  // A transcript's words have lost the numbers of passengers who are alike, as in "C1-C3".
  if (!doubt && context.is_transcript())
    doubt = rests_on(context, words, ranges_of_members(text, words_of(puzzle, text)));
  if (!doubt && puzzle.timed()) doubt = rests_on(context, words, ranges_of_walkers(puzzle, text));
  return doubt;
}

}  // namespace river::oracle::reading::prose
