#include "river/present/counters.hpp"

#include "river/present/describe.hpp"
#include "river/present/words.hpp"
#include "river/puzzle/condition.hpp"
#include "river/puzzle/text.hpp"

namespace river {
namespace {

using Sum = std::vector<Term>;

// What `next` adds to the counter, if it has the counter itself once.
std::optional<Sum> step_of(const Puzzle& puzzle, int counter) {
  Sum step = puzzle.counters[counter].next;
  const bool once = std::erase(step, Term{Term::Counts::counter, 1, counter}) == 1;
  return once && !step.empty() ? std::optional(step) : std::nullopt;
}

std::string quoted_label(const Counter& counter) { return '"' + label_of(counter) + '"'; }

// With a space before it, or empty.
std::string occasion_of(const Puzzle& puzzle, const Counter& counter) {
  return counter.when ? " " + crossing_where(puzzle, *counter.when) : "";
}

// A counter of a common form: what it demands, as a clause, and then how its value changes.
struct Common {
  std::string demand, value;
};

std::optional<Common> as_limit_of_trips(const Puzzle& puzzle, int index) {
  const Counter& counter = puzzle.counters[index];
  const std::optional<Sum> step = step_of(puzzle, index);
  if (counter.wraps || counter.start != 0 || !step || step->size() != 1) return {};
  const Term& term = step->front();
  const bool one_head = term.counts == Term::Counts::kind && puzzle.kinds[term.kind].count == 1;
  if (term.factor != 1 || !(term.counts == Term::Counts::one || (one_head && !counter.when)))
    return {};
  return Common{
      (counter.goal ? "there must be exactly " : "there may be at most ") +
          counted(counter.goal.value_or(counter.most), "crossing") +
          (one_head ? " " + crossing_where(puzzle, {.left = *step}) : occasion_of(puzzle, counter)),
      quoted_label(counter) + " counts them"};
}

std::optional<Common> as_turns(const Puzzle& puzzle, int index) {
  const Counter& counter = puzzle.counters[index];
  if (!counts_turns(puzzle, index) || counter.goal) return {};
  return Common{"crossings go in rounds of " + std::to_string(counter.most + 1),
                quoted_label(counter) + " counts those already made in the present round"};
}

std::optional<Common> as_budget(const Puzzle& puzzle, int index) {
  const Counter& counter = puzzle.counters[index];
  const std::optional<Sum> step = step_of(puzzle, index);
  if (counter.wraps || counter.goal || !step) return {};
  std::vector<std::string> fares;
  for (const auto& [counts, factor, kind] : *step) {
    if (factor >= 0 || counts == Term::Counts::counter || counts == Term::Counts::boat) return {};
    std::string& fare = fares.emplace_back(std::to_string(-factor));
    if (counts == Term::Counts::everyone) fare += " for each passenger aboard";
    if (counts != Term::Counts::kind) continue;
    const Kind& who = puzzle.kinds[kind];
    fare += (who.count == 1 ? " if " + all_of_kind(who) + " is" : " for each " + noun_for(who)) +
            " aboard";
  }
  return Common{
      "the budget, " + quoted_label(counter) + ", starts at " + std::to_string(counter.start) +
          " and may not fall below 0",
      "each crossing" + occasion_of(puzzle, counter) + " spends " + joined(fares, ", plus ")};
}

std::optional<Common> as_duty(const Puzzle& puzzle, int index) {
  const Counter& counter = puzzle.counters[index];
  if (counter.next != Sum(1) || counter.start != 0 || counter.goal != 1) return {};
  return Common{"there must be at least one crossing" + occasion_of(puzzle, counter),
                quoted_label(counter) + " turns from 0 to 1 with it"};
}

std::optional<Common> as_common(const Puzzle& puzzle, int index) {
  for (const auto form : {as_limit_of_trips, as_turns, as_budget, as_duty})
    if (std::optional<Common> common = form(puzzle, index)) return common;
  return std::nullopt;
}

std::string exactly(const Puzzle& puzzle, const Counter& counter) {
  const std::string most = std::to_string(counter.most), modulo = std::to_string(counter.most + 1);
  std::string aboard;
  for (const Term& term : counter.next) {
    if (term.counts == Term::Counts::kind && puzzle.kinds[term.kind].count == 1)
      aboard = ", where a passenger is 1 if aboard and 0 if not";
    if (aboard.empty() &&
        (term.counts == Term::Counts::kind || term.counts == Term::Counts::everyone))
      aboard = ", counting those aboard";
  }
  return "The counter " + quoted_label(counter) + " starts at " + std::to_string(counter.start) +
         ". Each crossing" + occasion_of(puzzle, counter) + " sets it to " +
         sum_in_words(puzzle, counter.next) + aboard + ". " +
         (counter.wraps ? "It wraps around: " + modulo +
                              " is added or taken away until it is from 0 to " + most
                        : "No crossing may take it below 0 or above " + most) +
         (counter.goal ? ". It must be " + std::to_string(*counter.goal) + " at the end." : ".");
}

// Whether words of ours name that counter, or any, in a sum that is not its own.
bool is_in_sums(const Puzzle& puzzle, std::optional<int> index) {
  for (const Rule& rule : puzzle.rules)
    if (rule.sentence.empty() && sees_counter(rule.never, index) && !as_commonly_said(puzzle, rule))
      return true;
  for (int other = 0; const Counter& counter : puzzle.counters) {
    Sum next = counter.next;
    std::erase(next, Term{Term::Counts::counter, 1, other++});
    if (sees_counter({.left = next}, index) || (counter.when && sees_counter(*counter.when, index)))
      return true;
  }
  return false;
}

}  // namespace

std::string label_of(const Counter& counter) { return replaced(counter.name, "_", " "); }

std::string counters_in_words(const Puzzle& puzzle, std::span<const int> values) {
  std::vector<std::string> each;
  for (const int value : values)
    each.push_back(label_of(puzzle.counters[each.size()]) + " " + std::to_string(value));
  return joined(each, ", ");
}

std::string counter_in_words(const Puzzle& puzzle, int index) {
  const Counter& counter = puzzle.counters[index];
  const std::optional<Common> common = as_common(puzzle, index);
  std::string ours =
      common ? as_sentence(common->demand + "; " + common->value) : exactly(puzzle, counter);
  if (counter.sentence.empty()) return ours;
  return printable(counter.sentence) + (is_in_sums(puzzle, index) ? " " + ours : "");
}

bool is_plainly_said(const Puzzle& puzzle, int index) {
  return !puzzle.counters[index].sentence.empty() || as_common(puzzle, index);
}

bool reckons_with_counters(const Puzzle& puzzle) { return is_in_sums(puzzle, std::nullopt); }

std::string overrun_in_words(const Puzzle& puzzle, const Refusal& refusal) {
  const Counter& counter = puzzle.counters[refusal.rule];
  const std::optional<Common> common = as_common(puzzle, refusal.rule);
  const std::string why =
      !counter.sentence.empty() ? printable(counter.sentence)
      : common                  ? common->demand
               : quoted_label(counter) + " must stay from 0 to " + std::to_string(counter.most);
  return without_full_stop(why) + " (" + label_of(counter) + " would be " +
         std::to_string(refusal.amount) + ")";
}

bool counts_turns(const Puzzle& puzzle, int index) {
  const Counter& counter = puzzle.counters[index];
  return counter.wraps && counter.start == 0 && !counter.when && step_of(puzzle, index) == Sum(1);
}

}  // namespace river
