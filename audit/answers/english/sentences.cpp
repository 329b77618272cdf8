#include "river/audit/answers/english/sentences.hpp"

namespace river::answers::english {
namespace {

using enum Role;
using Mood = Clause::Mood;

bool is_in_list(const Token& token) {
  return token.is(name, number, the, a, his, both, all, couple, each, somebody, self, they, and_,
                  or_, comma, adverb, alone, modal, negation, gear);
}

// Brackets mostly hold remarks, but not in "(M, C) cross", "(from left to right)" or "(then ...)".
bool belongs_to_sentence(Tokens before, Tokens inside, const Token& after) {
  if (inside.empty()) return false;
  if (inside[0].is(then, and_)) return !before.empty();
  if (inside.size() == 1 && inside[0].is(alone, back, across, onward_arrow, back_arrow))
    return true;
  if (inside[0].is(from, to, side) && inside.back().is(side)) return !holds(inside, name);
  if (inside[0].is(with)) return std::ranges::all_of(inside.subspan(1), is_in_list);
  if (!holds(inside, name) || !std::ranges::all_of(inside, is_in_list)) return false;
  if (before.empty()) return !after.is(stop);
  return before.back().is(carry) || (before.size() == 1 && is_motion(before[0].role));
}

void add_sentences(Tokens tokens, std::vector<Sentence>& sentences) {
  Sentence sentence;
  const auto finish = [&] {
    if (!sentence.tokens.empty() || sentence.cues || sentence.unclosed || sentence.remark_moves)
      sentences.push_back(std::move(sentence));
    sentence = {};
  };
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    sentence.cues |= token.cues;
    if (token.is(open)) {
      std::size_t end = i + 1;
      for (int depth = 1; end < tokens.size(); ++end)
        if ((depth += tokens[end].is(open) - tokens[end].is(close)) == 0) break;
      const Tokens inside = tokens.subspan(i + 1, end - i - 1);
      sentence.cues |= cues_in(inside) & (cue::retract | cue::variant);
      sentence.unclosed = end == tokens.size();
      if (belongs_to_sentence(sentence.tokens, inside, token_at(tokens, end + 1))) {
        sentence.tokens.insert(sentence.tokens.end(), inside.begin(), inside.end());
      } else {
        sentence.remark = true;
        sentence.remark_moves |= holds(inside, back, come_back, across);
      }
      i = end;
    } else if (token.is(stop, colon, dash)) {
      sentence.label = token.is(colon);
      finish();
    } else if (!token.is(close)) {
      sentence.tokens.push_back(token);
    }
  }
  finish();
}

// Where the clause of the verb at the end of `between` begins. The tokens follow another verb.
std::size_t clause_start(Tokens between, const Token& verb) {
  std::size_t start = between.size();
  while (start > 0 && between[start - 1].is(adverb, modal, negation)) --start;
  if (start == 0) return start;
  if (between[start - 1].is(to)) return start - 1;
  if (between[start - 1].is(and_, or_, comma)) return start - 1;
  const std::size_t end = start;
  while (start > 0 && (is_in_list(between[start - 1]) || between[start - 1].is(unknown, it)))
    --start;
  // The list may begin with the objects of the other verb.
  std::size_t first_comma = end, first_and = end, last_and = end;
  for (std::size_t i = end; i-- > start;) {
    const bool serial = i + 1 < end && between[i + 1].is(and_);
    if (between[i].is(comma) && serial && first_comma == end && i > start &&
        verb.has(cue::singular))
      return i;
    if (between[i].is(comma)) first_comma = i;
    if (between[i].is(and_)) first_and = i;
    if (between[i].is(and_, comma) && last_and == end) last_and = i;
  }
  if (verb.has(cue::singular) || verb.is(be)) return last_and;
  return first_comma < end ? first_comma : first_and;
}

// "The key is ..."
bool is_comment(Tokens tokens) {
  return token_at(tokens, 0).is(the) && token_at(tokens, 1).has(cue::aside) &&
         (token_at(tokens, 2).is(be) || token_at(tokens, 3).is(be));
}

class ClauseSplitter {
 public:
  explicit ClauseSplitter(const Sentence& sentence)
      : tokens_(sentence.tokens), supposed_(sentence.cues & cue::question || is_comment(tokens_)) {}

  std::vector<Clause> split() {
    const bool has_verb = std::ranges::any_of(tokens_, is_verb, &Token::role);
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      const Token& token = tokens_[i];
      const bool arrow =
          token.is(onward_arrow) && has_verb && !token_at(tokens_, i + 1).is(side) && verb_;
      // "He then returns"; "Since the goat would eat it, ..."
      if (token.is(then) && !verb_ && i > begin_ && is_verb(token_at(tokens_, i + 1).role))
        continue;
      if (token.is(suppose) && mood_ == Mood::idle) continue;
      if (arrow || token.is(then, suppose, because, after, before)) {
        finish(i, i + 1);
        open_with(token, i == 0);
      } else if (token.is(comma) && fronted_ && (verb_ || !token_at(tokens_, i - 1).is(name))) {
        finish(i, i + 1);
        mood_ = Mood::stated;
        fronted_ = false;
      } else if (is_verb(token.role)) {
        if (verb_) {
          const std::size_t from = *verb_ + 1;
          const std::size_t start = from + clause_start(tokens_.subspan(from, i - from), token);
          finish(start, start);
        }
        verb_ = i;
      }
    }
    finish(tokens_.size(), tokens_.size());
    return std::move(clauses_);
  }

 private:
  void open_with(const Token& link, bool first) {
    supposed_ = supposed_ || link.is(suppose);
    fronted_ = (first || clauses_.empty()) && link.is(because, after, before);
    later_ = link.is(then, onward_arrow, before);
    denied_ = false;
    mood_ = link.is(because) || (link.is(before) && fronted_) ? Mood::idle
            : link.is(after, before)                          ? Mood::echoed
                                                              : Mood::stated;
    // "He takes the wolf after returning" tells them out of order.
    if (link.is(after) && !fronted_) mood_ = Mood::intended;
  }

  void finish(std::size_t end, std::size_t next) {
    Tokens head = tokens_.subspan(begin_, verb_.value_or(end) - begin_);
    const bool infinitive = verb_ && !head.empty() && head.back().is(to);
    while (!head.empty() && head[0].is(and_, or_, comma)) head = head.subspan(1);
    Clause clause{.mood = mood_, .subject = head, .modal = holds(head, modal), .later = later_};
    clause.span = span_of({head.data(), tokens_.data() + end});
    if (verb_) {
      clause.verb = &tokens_[*verb_];
      clause.rest = tokens_.subspan(*verb_ + 1, end - *verb_ - 1);
      denied_ = holds(head, negation) || (denied_ && (head.empty() || infinitive));
      const bool participle = clause.verb->has(cue::gerund) && mood_ == Mood::stated;
      const bool trails = !clauses_.empty() && clauses_.back().mood != Mood::idle &&
                          !holds(clauses_.back().subject, unknown);
      if (participle) clause.mood = trails ? Mood::echoed : Mood::idle;
      if (participle && holds(head, without, from)) clause.mood = Mood::idle;
      if (infinitive) clause.subject = {};
      if (infinitive && mood_ != Mood::idle) clause.mood = Mood::intended;
    }
    if (supposed_ || denied_) clause.mood = Mood::idle;
    if (verb_ || !head.empty()) clauses_.push_back(clause);
    if (verb_) later_ = false;
    begin_ = next;
    verb_.reset();
  }

  const Tokens tokens_;
  std::vector<Clause> clauses_;
  std::size_t begin_ = 0;
  std::optional<std::size_t> verb_;
  Mood mood_ = Mood::stated;
  bool supposed_;         // From here to the end of the sentence.
  bool denied_ = false;   // Until a clause has a subject of its own.
  bool fronted_ = false;  // "Since ..., ": the mood ends at a comma.
  bool later_ = false;
};

}  // namespace

std::vector<Sentence> sentences_of(const Lexicon& lexicon, std::string_view text,
                                   const Block& block) {
  std::vector<Sentence> sentences;
  std::vector<Token> tokens;
  for (const Span cell : block.cells) {
    tokens.clear();
    add_tokens(lexicon, {text.substr(0, cell.end), cell.begin}, tokens);
    add_sentences(tokens, sentences);
  }
  return sentences;
}

std::vector<Clause> clauses_of(const Sentence& sentence) {
  return ClauseSplitter(sentence).split();
}

}  // namespace river::answers::english
