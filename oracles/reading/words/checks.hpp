// The checks that are made of words.
#pragma once

#include <algorithm>

#include "river/oracles/reading/words/trips.hpp"

namespace river::oracle::reading::prose {

// What every check is given. A check that keeps a state of its own derives from it.
struct Context {
  const Puzzle& puzzle;
  std::string_view text;
  const Proposal& proposal;
  Clauses before = {}, within = {}, after = {};  // The text, parted at the proposal.
  Crew crew{puzzle};

  // A misread route is seldom a solution, so a failure gets less benefit of the doubt.
  bool passes() const { return proposal.ends == Proposal::Ends::at_goal; }
  bool stops_short() const { return proposal.ends == Proposal::Ends::short_of_goal; }
  bool is_refused() const { return proposal.ends == Proposal::Ends::refused; }
  bool in_sentences() const { return proposal.form == Proposal::Form::sentences; }
  bool is_transcript() const { return proposal.by == Proposal::By::transcriber; }
  bool is_copied() const { return is_transcript() || proposal.by == Proposal::By::two_readers; }
  std::size_t decisive() const { return std::min(proposal.decisive, proposal.crossings.size()); }
  bool is_rowed(const Trip& trip) const { return trip.load.contains({crew.rower, 0}); }

  Heads cargo(std::size_t i) const {  // A crossing's load, but for a sole rower.
    Heads heads = heads_of(proposal.crossings[i].load);
    heads.erase({crew.rower, 0});
    return heads;
  }
  Clauses lead_in() const {  // The last sentence before the plan.
    std::size_t first = before.size();
    while (first > 0 && before[first - 1].sentence() == before.back().sentence()) --first;
    return before.subspan(first);
  }
  Clauses with_next_sentence() const {  // It may belong to the last step.
    std::size_t more = 0;
    while (more < after.size() && after[more].sentence() == after[0].sentence()) ++more;
    return {within.data(), within.size() + more};
  }
  Clauses own_remarks() const;  // What follows, up to another plan or a word of another puzzle.

  // A transcriber has read the whole answer and found that this plan stands. Against that only a
  // terse remark counts, since a long one nearly always gives a rule or a reason.
  bool heeds(const Clause& clause) const { return clause.is_terse || !is_copied(); }

  // It is among the first six sentences after the plan, or in the very last.
  bool is_near(const Clause& clause) const {
    return clause.sentence() < after.front().sentence() + 6 ||
           clause.sentence() == after.back().sentence();
  }
};

// The reasons that more than one file gives or asks for.
inline constexpr const char* missed = "this may be a crossing that was missed";
inline constexpr const char* no_crossing = "this may not be a crossing";
inline constexpr const char* taken_back = "the answer may be taken back";
inline constexpr const char* skips = "its transcript skips this step";
inline constexpr const char* mends = "its transcript differs from these words";
inline constexpr const char* not_final = "its transcript may not be of the final answer";

// Words, census and coverage.
Finding check_sentences(const Context& context);

// Null if the passage of trip `i` has accounted for it.
const char* fault_of_trip(const Context& context, std::span<const Trip> trips, std::size_t i);

// A failure may be no more than a plan whose beginning or end was missed.
Doubt check_ends(const Context& context, bool end_counts);

// That a transcript invents, mends or leaves out no step. Of two readers it asks only that no known
// words in a crossing's own sentence contradict them.
Finding check_quotes(const Context& context);

// That the words around a route let it stand as the answer.
Doubt check_one_answer(const Context& context);

// That a copied plan is not one option of several, nor a draft, nor taken back.
Doubt check_chosen(Context context);

// That the last thing which the text announces as its answer is not something else.
Doubt check_announced(const Context& context);

// That the loads are not lists of who is on the banks.
Doubt check_not_banks(const Context& context, std::span<const Word> words);

// That no load rests on a range, such as "wives 1 to 4", unless it has everyone in the range.
Doubt check_ranges(const Context& context, std::span<const Word> words);

// That those who are said to be on a bank are there, by a solution in sentences.
Doubt check_states(const Context& context);

// That what is said right after a refused crossing does not tell of another load.
Doubt check_refused_load(const Context& context);

// That "take it across, then go across" is not taken for one crossing.
Doubt check_told_once(const Context& context);

// That no remark says that a solution goes wrong, or cannot be carried out.
Doubt check_setbacks(const Context& context);

// That the text does not show the route only to say that it falls short, or breaks a limit.
Doubt check_not_rejected(const Context& context);

// That "impossible" is said of the puzzle, and is the last word. In a transcriber's quote,
// unknown words beside it do not count against it.
Doubt check_conclusion(const Context& context);

}  // namespace river::oracle::reading::prose
