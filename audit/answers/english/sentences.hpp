// Stage 2: a block as sentences, and a sentence as clauses with at most one verb each.
#pragma once

#include <vector>

#include "river/audit/answers/english/blocks.hpp"

namespace river::answers::english {

// What stands between full stops, colons, dashes or the bars of a table.
struct Sentence {
  std::vector<Token> tokens;  // Without remarks in brackets.
  Cues cues = 0;              // Those of the remarks too.
  bool label = false;         // It ends in a colon.
  bool unclosed = false;      // A bracket is still open at its end.
  bool remark = false;        // Something in brackets was left out.
  bool remark_moves = false;  // It may have told of a crossing.
};

std::vector<Sentence> sentences_of(const Lexicon& lexicon, std::string_view text,
                                   const Block& block);

struct Clause {
  enum class Mood {
    stated,
    echoed,    // "After returning, ...", "..., taking the goat": it may repeat another clause.
    intended,  // "... to take the wolf across"
    idle,      // Denied, supposed or given as a reason: nothing happens.
  };
  Mood mood = Mood::stated;
  Tokens subject;  // All of a clause that has no verb.
  const Token* verb = nullptr;
  Tokens rest;
  bool modal = false;
  bool later = false;  // "then" parts it from the clause before.
  Span span;
};

std::vector<Clause> clauses_of(const Sentence& sentence);

}  // namespace river::answers::english
