#include "river/oracles/reading/reading.hpp"

#include <algorithm>

#include "river/oracles/reading/figures/figures.hpp"
#include "river/oracles/reading/words/checks.hpp"

namespace river::oracle::reading {
namespace prose {
namespace {

// A conclusion takes in its whole sentence. A plan in sentences also takes in the rest of its
// numbered list, so that a step which the reader lost at either end is still looked at. A copied
// solution begins at the start, so if it has lost steps in front, one of them adjoins it.
void part_at_proposal(Clauses clauses, Context& context) {
  const Proposal& proposal = context.proposal;
  const auto hang_together = [&](std::size_t second) {
    if (second == 0 || second == clauses.size()) return false;
    const Clause &a = clauses[second - 1], &b = clauses[second];
    if (a.sentence() == b.sentence()) return context.in_sentences() || proposal.crossings.empty();
    return context.in_sentences() && a.label() &&
           (a.item() == b.item() || b.label() == a.label() + 1);
  };
  std::size_t begin = 0;
  while (begin < clauses.size() && clauses[begin].span().end <= proposal.span.begin) ++begin;
  std::size_t end = begin;
  while (end < clauses.size() && clauses[end].span().begin < proposal.span.end) ++end;
  const bool looks_far = !context.is_copied() || !context.passes();
  for (const std::size_t first = begin;
       hang_together(begin) &&
       (looks_far || clauses[begin - 1].item() + 1 >= clauses[first].item());)
    --begin;
  while (hang_together(end)) ++end;
  context.before = clauses.first(begin), context.after = clauses.subspan(end);
  context.within = clauses.subspan(begin, end - begin);
}

// A number that stands over a whole plan is that of a section, and the others are no steps.
void unnumber(std::vector<Word>& words, const Proposal& proposal) {
  const auto item_at = [&](const Crossing& crossing) {
    const auto word = std::ranges::find_if(
        words, [&](const Word& one) { return one.span.end > crossing.span.begin; });
    return word == words.end() ? -1 : word->item;
  };
  if (proposal.crossings.size() < 3) return;
  const int item = item_at(proposal.crossings.front());
  if (item == item_at(proposal.crossings.back()))
    for (Word& word : words)
      if (word.item == item) word.label = 0;
}

// Crossings that share a quote leave it to the first of them that is not implied, if there is one.
std::vector<Crossing> unshared(std::vector<Crossing> crossings) {
  for (auto first = crossings.begin(), end = first; first != crossings.end(); first = end) {
    const Span quote = first->span;
    while (end != crossings.end() && end->span.begin == quote.begin) ++end;
    auto owner = std::find_if(first, end, [](const Crossing& one) { return !one.implied; });
    if (owner == end) owner = first;
    for (auto one = first; one != owner; ++one) one->span.end = quote.begin;
    for (auto one = owner + 1; one != end; ++one) one->span.begin = one->span.end;
  }
  return crossings;
}

// It has a word of motion that is longer than an arrow, a run of unknown words, or such a word that
// may be a verb to a name.
bool is_prose(const Clause& clause) {
  const bool may_act = clause.has(name) && !clause.has(verb);
  const auto moves = [&](const Word& word) {
    const std::size_t length = word.span.end - word.span.begin;
    return word.is(motion | back) ? length > 3 || !word.is(back)
                                  : may_act && word.senses == unknown && length > 1;
  };
  return clause.tells >= 0 &&
         (clause.has_word(moves) || std::ranges::count(clause.words, unknown, &Word::senses) > 2);
}

// A transcriber does not say whether it quotes sentences, states or loads. The check of figures
// could miss a load that it skipped, which need not be of one make with the others, or sent the
// wrong way.
bool quotes_figures(const Context& context, std::string_view why) {
  if (std::ranges::any_of(context.within, is_prose) ||
      std::ranges::any_of(context.proposal.crossings, &Crossing::implied))
    return false;
  const auto passes_as = [&](Proposal::Form form) {
    Proposal proposal = context.proposal;
    proposal.form = form;
    return !check_figures(context.puzzle, context.text, proposal);
  };
  return passes_as(Proposal::Form::states) ||
         (why != skips && why != mends && passes_as(Proposal::Form::loads));
}

// Whoever has read a plan, it may be a list of banks or have a range, another answer may be
// announced, and the text may also say what happens in it.
Doubt check_account(const Context& context, std::span<const Word> words) {
  Doubt doubt = check_not_banks(context, words);
  if (!doubt) doubt = check_ranges(context, words);
  if (!doubt) doubt = check_announced(context);
  if (!doubt && context.passes()) doubt = check_setbacks(context);
  if (!doubt) doubt = check_not_rejected(context);
  if (doubt || !context.in_sentences() || context.proposal.by == Proposal::By::pattern)
    return doubt;
  if (const Doubt twice = check_told_once(context)) return twice;
  return context.passes() ? check_states(context) : check_refused_load(context);
}

Finding check_transcript(const Context& context, std::span<const Word> words) {
  Finding finding = check_quotes(context);
  if (finding.objection && !quotes_figures(context, finding.objection->why)) return finding;
  if (const Doubt doubt = check_chosen(context)) return {Objection{not_final, doubt->span}};
  if (const Doubt doubt = check_account(context, words)) return {doubt};
  return {{}, std::move(finding.bystanders)};
}

Finding check_route(const Context& context, std::span<const Word> words) {
  Finding finding;
  if (context.proposal.by == Proposal::By::reader)
    finding = context.in_sentences()
                  ? check_sentences(context)
                  : Finding{check_figures(context.puzzle, context.text, context.proposal)};
  if (context.is_copied() && context.in_sentences()) finding = check_quotes(context);
  Doubt& doubt = finding.objection;
  if (!doubt) doubt = context.is_copied() ? check_chosen(context) : check_one_answer(context);
  if (!doubt) doubt = check_account(context, words);
  return finding;
}

}  // namespace
}  // namespace prose

Finding check(const Puzzle& puzzle, std::string_view text, const Proposal& proposal) {
  using namespace prose;
  Context context{puzzle, text, proposal};
  std::vector<Word> words =
      context.is_transcript() ? transcribed_words(puzzle, text, proposal) : words_of(puzzle, text);
  if (context.is_copied()) unnumber(words, proposal);
  const std::vector<Clause> clauses =
      clauses_of(words, context.is_copied() ? unshared(proposal.crossings) : proposal.crossings);
  part_at_proposal(clauses, context);
  if (proposal.form != Proposal::Form::conclusion)
    return context.is_transcript() ? check_transcript(context, words) : check_route(context, words);
  Doubt doubt = check_conclusion(context);
  if (doubt && context.is_transcript())
    doubt->why = "its transcript concludes what may not be meant of the puzzle";
  return {doubt ? doubt : check_announced(context)};
}

}  // namespace river::oracle::reading
