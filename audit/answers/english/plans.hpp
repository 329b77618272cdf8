// Stage 5: where each plan in the text begins and ends, and what is said around it.
#pragma once

#include <vector>

#include "river/audit/answers/english/conclusions.hpp"

namespace river::answers::english {

struct Plan {
  Reading reading;  // If it is unreadable, its route still has the crossings that were read.
  Span span;
  std::size_t extent = 0;  // Where the lines under its last step end.
  bool numbered = false;
  bool listed = false;      // It is laid out as steps, numbered or not.
  Cues title = 0;           // Of the words that introduce it.
  Cues before = 0;          // Of all the text since the plan before.
  Cues after = 0;           // Of its last step and the text up to the next plan.
  bool over_limit = false;  // The text admits that it takes too long.
};

struct Conclusion {
  Despair despair;
  Span span;
  Cues before;  // Of the text since the last plan.
  Cues own;
};

struct Outline {
  std::vector<Plan> plans;
  std::vector<Conclusion> conclusions;
};

Outline outline_of(const Lexicon& lexicon, Cursor cursor);

}  // namespace river::answers::english
