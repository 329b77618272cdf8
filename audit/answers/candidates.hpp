// The stretches of a text that may be its answer: who finds them, and which one is meant.
#pragma once

#include <string_view>
#include <vector>

#include "river/audit/answers/steps.hpp"

namespace river::answers {

struct Candidate {
  Span span;
  Reading reading;        // Unreadable if it is cut off or unclear: then no earlier one is graded.
  bool slight = false;    // It is an answer only where the text presents it as one.
  bool enclosed = false;  // Brackets show where it begins and ends.
};

// Each source adds what it finds from the cursor on.
void find_lists(const Lexicon& lexicon, Cursor cursor, std::vector<Candidate>& found);
void find_runs(const Lexicon& lexicon, Cursor cursor, std::vector<Candidate>& found);

// The final answer in the text from the cursor on, with the totals that are stated for it.
Reading choose(const Lexicon& lexicon, Cursor cursor, std::vector<Candidate> found);

// "Impossible", if the last line from the cursor on says so.
std::optional<Reading> closing_conclusion(Cursor cursor);

// Takes the list that opens at the cursor, up to its end or its first fault.
bool take_list(const Lexicon& lexicon, Cursor& cursor, Steps& steps);

// Whether all of `text` says no more than that the puzzle cannot be solved.
bool says_impossible(std::string_view text);

void add_totals(std::string_view text, std::vector<Reading::Total>& totals);

Reading read_json_route(const Lexicon& lexicon, std::string_view json);

}  // namespace river::answers
