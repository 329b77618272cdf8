// Stage 3: what each clause says is done, taken by itself.
#pragma once

#include <vector>

#include "river/audit/answers/english/people.hpp"
#include "river/audit/answers/english/sentences.hpp"

namespace river::answers::english {

// A direction in the text's own terms.
struct Way {
  Side to = Side::none;
  bool back = false;
  bool across = false;

  bool stated() const { return to != Side::none || back || across; }
};

struct Act {
  enum class Is {
    crossing,
    boarding,   // "The sheep gets into the boat."
    fetching,   // "... to pick up the goat"
    narration,  // "Left bank: wolf, cabbage", with the bank in `way`.
    rest,       // "He leaves the goat there."
    unclear,    // It speaks of movement, and no more can be said.
    hint,       // "He could take the wolf": comment beside a crossing, but unclear in place of one.
    elision,    // "and so on"
  };
  Is is = Is::rest;
  Clause::Mood mood = Clause::Mood::stated;
  People subject, cargo;
  Way way;
  Cues cues = 0;         // Of its sentence, but `again` and `together` are its own.
  bool carries = false;  // The verb is "take" or the like.
  bool modal = false;
  bool later = false;
  std::size_t sentence = 0;  // Its place in the block.
  Span span;
};

std::vector<Act> acts_of(const Puzzle& puzzle, const std::vector<Sentence>& sentences, bool in_row);

}  // namespace river::answers::english
