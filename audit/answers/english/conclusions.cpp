#include "river/audit/answers/english/conclusions.hpp"

namespace river::answers::english {
namespace {

using enum Role;

// The first figure after "in", as in "impossible in 17 minutes", is the target that is meant.
std::optional<int> target_in(Tokens tokens) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].is(comma, because)) break;
    if (tokens[i].is(number) && token_at(tokens, i + 1).is(unit, trip, go)) return tokens[i].value;
  }
  return std::nullopt;
}

// "all", "everyone", or as many of a kind as there are.
bool names_all(const Puzzle& puzzle, Tokens tokens) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Token &count = token_at(tokens, i - 1), &noun = tokens[i];
    if (noun.is(all) ||
        (noun.is(name) && count.value == puzzle.kinds[noun.party.kind].count && count.value > 1))
      return true;
  }
  return false;
}

// "with four couples", in a puzzle of three.
bool names_more(const Puzzle& puzzle, Tokens tokens) {
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    const Token &count = tokens[i - 1], &noun = tokens[i];
    if (count.is(number) && (noun.is(each) || (noun.is(name, couple) && noun.has(cue::plural))) &&
        count.value > puzzle.kinds[noun.party.kind].count)
      return true;
  }
  return false;
}

}  // namespace

Despair despair_in(const Puzzle& puzzle, const Sentence& sentence) {
  const Tokens tokens = sentence.tokens;
  const auto word =
      std::ranges::find_if(tokens, [](const Token& token) { return token.has(cue::impossible); });
  if (word == tokens.end())
    return sentence.cues & cue::least && passes_limit(puzzle, tokens) ? Despair::unsure
                                                                      : Despair::none;
  const Tokens lead{tokens.begin(), word}, rest{word + 1, tokens.end()};
  if (sentence.cues & (cue::partial | cue::question)) return Despair::none;
  if (holds(lead.last(std::min<std::size_t>(lead.size(), 4)), negation)) return Despair::none;
  if (holds(lead, without)) return Despair::none;
  // "Is it impossible", "impossible: false"
  if (tokens[0].is(be) && token_at(tokens, 1).is(it, unknown)) return Despair::none;
  if (sentence.label && tokens.size() == 1) return Despair::unsure;
  for (std::size_t i = 0; i < rest.size(); ++i)  // "without taking the goat back"
    if (rest[i].is(without) && is_motion(token_at(rest, i + 1).role)) return Despair::none;

  std::optional<int> target = target_in(rest);
  if (target && target != puzzle.limit) return Despair::none;
  const bool names_limit = std::ranges::any_of(
      tokens, [&](const Token& token) { return token.is(number) && token.value == puzzle.limit; });
  const bool bare = tokens.size() <= 6 && !holds(tokens, name, gear, to, go, carry, alone);
  const bool some = holds(tokens, name) && !names_all(puzzle, tokens);
  if (holds(rest, alone, back, come_back) || token_at(rest, 1).is(stay)) return Despair::none;
  const bool whole = (sentence.cues & cue::whole && (word->has(cue::whole) || !some)) ||
                     (names_limit && !holds(lead, go)) || bare;
  if (!whole || names_more(puzzle, tokens)) return Despair::unsure;
  if (sentence.cues & cue::unsure) return Despair::unsure;
  return holds(tokens, suppose) ? Despair::unsure : Despair::sure;
}

bool passes_limit(const Puzzle& puzzle, Tokens tokens) {
  for (std::size_t i = 0; puzzle.limit && i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    if (token.is(number) && token.value > *puzzle.limit && token_at(tokens, i + 1).is(unit, stop))
      return true;
  }
  return false;
}

std::optional<int> total_time(const std::vector<Sentence>& line) {
  if (line.empty() || !token_at(line[0].tokens, 0).has(cue::total)) return std::nullopt;
  for (const Sentence& sentence : line) {
    const Tokens tokens = sentence.tokens;
    if (tokens.size() == 2 && tokens[0].is(number) && tokens[1].is(unit)) return tokens[0].value;
  }
  return std::nullopt;
}

}  // namespace river::answers::english
