// A line's words and signs, each with its meaning. Markdown and LaTeX are passed over.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "river/audit/answers/cursor.hpp"
#include "river/audit/answers/english/vocabulary.hpp"
#include "river/audit/answers/lexicon.hpp"

namespace river::answers::english {

struct Token : Meaning {
  Party party;  // Of a name.
  Span span;

  bool is(auto... roles) const { return ((role == roles) || ...); }
  bool has(Cues any) const { return (cues & any) != 0; }
};

using Tokens = std::span<const Token>;

// Adds the tokens from the cursor to the end of its text.
void add_tokens(const Lexicon& lexicon, Cursor cursor, std::vector<Token>& tokens);

// Past either end there is a full stop.
inline const Token& token_at(Tokens tokens, std::size_t i) {
  static const Token edge{{Role::stop}};
  return i < tokens.size() ? tokens[i] : edge;
}

inline bool holds(Tokens tokens, auto... roles) {
  return std::ranges::any_of(tokens, [&](const Token& token) { return token.is(roles...); });
}

inline Cues cues_in(Tokens tokens) {
  Cues cues = 0;
  for (const Token& token : tokens) cues |= token.cues;
  return cues;
}

inline Span span_of(Tokens tokens) {
  return tokens.empty() ? Span{} : Span{tokens.front().span.begin, tokens.back().span.end};
}

}  // namespace river::answers::english
