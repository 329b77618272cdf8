#include "river/audit/answers/english/acts.hpp"

namespace river::answers::english {
namespace {

using enum Role;
using Is = Act::Is;
using Mood = Clause::Mood;

void add_people(People& people, const People& more) {
  people.named.insert(people.named.end(), more.named.begin(), more.named.end());
  people.it |= more.it;
  people.they |= more.they;
  people.everyone |= more.everyone;
  people.remaining |= more.remaining;
  people.gear |= more.gear;
  people.alone |= more.alone;
  people.some = people.vague ? 0 : more.some;
  people.vague |= more.vague;
  if (people.named.size() > most_parties) people = {.vague = true};
}

// Takes a word or phrase of direction from the front of `tokens`, if there is one.
bool take_way(Tokens& tokens, Way& way) {
  const Token& first = tokens[0];
  const std::size_t at = token_at(tokens, 1).is(the) ? 2 : 1;
  const Token& place = token_at(tokens, at);
  std::size_t length = 1;
  if (first.is(to, from, onward_arrow) && place.is(side)) {
    if (!first.is(from)) way.to = place.side;
    if (first.is(from) && way.to == Side::none && place.side != Side::other)
      way.to = facing(place.side);
    length = at + 1;
  } else if (first.is(back, back_arrow) || (first.is(trip) && first.side == Side::start)) {
    way.back = true;
  } else if (first.is(across, onward_arrow)) {
    way.across = true;
    if (first.is(onward_arrow)) way.to = Side::goal;
  } else if (!first.is(side) || !place.is(onward_arrow, to)) {
    return false;
  }
  tokens = tokens.subspan(length);
  return true;
}

// "Return trip", "bank1 → bank2": a direction for the words beside it.
std::optional<Way> bare_way(const Sentence& sentence) {
  Tokens tokens = sentence.tokens;
  Way way;
  bool label = false;
  if (tokens.size() == 1 && tokens[0].is(come_back)) return Way{.back = true};
  if (tokens.size() == 1 && tokens[0].is(go) && sentence.label) return way;
  while (!tokens.empty()) {
    label |= tokens[0].is(trip);
    if (take_way(tokens, way)) continue;
    if (!tokens[0].is(trip, adverb, number, gear)) return std::nullopt;
    tokens = tokens.subspan(1);
  }
  return way.stated() || label ? std::optional(way) : std::nullopt;
}

// "leaves the goat and hauls the wolf across", where we do not know the second verb.
bool hides_motion(Tokens rest) {
  const auto verb = std::ranges::adjacent_find(
      rest, [](const Token& x, const Token& y) { return x.is(and_) && y.is(unknown); });
  return holds({verb, rest.end()}, across, back, to) && !holds({verb, rest.end()}, at);
}

// "..., A jogs back", which has become part of the clause before it.
bool trails_motion(Tokens rest) {
  const auto comma = std::ranges::find(rest, Role::comma, &Token::role);
  const auto verb = std::ranges::find(comma, rest.end(), unknown, &Token::role);
  return holds({verb, rest.end()}, across, back) && !holds({verb, rest.end()}, at);
}

// In "the cannibal on the far bank" the words after the name add nobody.
void skip_description(Tokens& tokens) {
  const std::size_t place = token_at(tokens, 1).is(the) ? 2 : 1;
  if (token_at(tokens, 0).is(at) && token_at(tokens, place).is(side))
    tokens = tokens.subspan(place + 1);
}

class ActReader {
 public:
  ActReader(const Puzzle& puzzle, const std::vector<Sentence>& sentences, bool in_row)
      : puzzle_(puzzle), sentences_(sentences), in_row_(in_row) {}

  std::vector<Act> read() {
    for (std::size_t i = 0; in_row_ && i < sentences_.size(); ++i)
      if (const auto way = bare_way(sentences_[i])) heading_ = way;
    for (; at_ < sentences_.size(); ++at_) {
      const Sentence& sentence = sentences_[at_];
      if (take_narration()) continue;
      if (const auto way = bare_way(sentence);
          way && (sentence.label || in_row_ || !holds(sentence.tokens, come_back))) {
        if (way->stated() || !heading_) heading_ = way;
        if (sentence.label && way->back) add_title(sentence);
        continue;
      }
      first_ = acts_.size();
      for (const Clause& clause : clauses_of(sentence)) read_clause(clause);
      if (sentence.remark_moves) acts_.push_back({.is = Is::hint, .sentence = at_});
      if (holds(sentence.tokens, etcetera)) acts_.push_back({.is = Is::elision});
      if (!in_row_ && !sentence.label) heading_.reset();
    }
    return std::move(acts_);
  }

 private:
  // "Return:" promises a crossing, which the rest of the step must give.
  void add_title(const Sentence& sentence) {
    if (at_ + 1 < sentences_.size())
      acts_.push_back({.is = Is::unclear, .sentence = at_, .span = span_of(sentence.tokens)});
  }

  // "Left bank: wolf, cabbage". Who is there is vague unless it is a plain list.
  bool take_narration() {
    const Sentence& label = sentences_[at_];
    Tokens place = label.tokens;
    while (!place.empty() && place[0].is(at, the, adverb, onward_arrow)) place = place.subspan(1);
    if (!label.label || place.size() != 1 || !place[0].is(side, gear)) return false;
    Act act{.is = Is::narration, .way = {place[0].side}, .sentence = at_};
    act.cargo.vague = true;
    if (at_ + 1 < sentences_.size() && !sentences_[at_ + 1].label) {
      Tokens list = sentences_[at_ + 1].tokens;
      if (std::ranges::any_of(list, is_motion, &Token::role)) return false;
      act.cargo = take_people(puzzle_, list);
      act.cargo.vague |= !list.empty() && !(list.size() == 1 && list[0].is(alone));
      act.cargo.vague |= sentences_[++at_].remark;
    }
    acts_.push_back(std::move(act));
    return true;
  }

  void read_clause(const Clause& clause) {
    Act act{.mood = clause.mood, .modal = clause.modal, .later = clause.later, .sentence = at_};
    act.span = clause.span;
    constexpr Cues own = cue::again | cue::together;
    act.cues = (sentences_[at_].cues & ~own) | cues_in(clause.subject) | cues_in(clause.rest);
    if (!clause.verb) return read_verbless(clause, std::move(act));

    read_subject(clause.subject, act);
    const Token& verb = *clause.verb;
    const Token* auxiliary = &verb > sentences_[at_].tokens.data() ? &verb - 1 : nullptr;
    const bool after_auxiliary = acts_.size() > first_ && last_rest_ && last_rest_->empty();
    last_rest_.reset();
    if (verb.is(be, stay)) last_rest_ = clause.rest;
    if (is_motion(verb.role) && verb.has(cue::past) && after_auxiliary) {
      // "is taken across" is a crossing, and "has now crossed" is its result.
      act.cargo = acts_.back().subject;
      act.subject = {};
      if (!auxiliary->is(be) || act.cargo.everyone) act.mood = Mood::idle;
    }

    const std::optional<People> fetched = read_rest(clause.rest, verb, act);
    if (is_motion(verb.role)) {
      read_motion(verb, clause, act);
    } else if (verb.is(board, fetch) && act.way.stated() && !holds(clause.rest, gear, from)) {
      act.is = Is::hint;  // "gets the goat across"
    } else if (verb.is(board, fetch)) {
      act.is = verb.is(board) ? Is::boarding : Is::fetching;
    } else if (hides_motion(clause.rest)) {
      act.is = Is::unclear;
    }
    if (act.mood == Mood::idle) {
      const bool named = !act.subject.named.empty() || !act.cargo.named.empty() || act.way.back;
      act.is = act.is == Is::crossing && named ? Is::hint : Is::rest;
    }
    acts_.push_back(act);
    if (act.is == Is::crossing && trails_motion(clause.rest))
      acts_.push_back({.is = Is::hint, .sentence = at_});
    if (fetched && act.is == Is::crossing)
      acts_.push_back({.is = Is::fetching, .cargo = *fetched, .sentence = at_, .span = act.span});
  }

  void read_subject(Tokens tokens, Act& act) const {
    // An arrow that points on may be only a bullet.
    if (token_at(tokens, 0).is(onward_arrow, back_arrow)) {
      act.way.back = tokens[0].is(back_arrow);
      tokens = tokens.subspan(1);
    }
    // "On the far side, the farmer ..."
    const auto lead = std::ranges::find_if(
        tokens, [](const Token& token) { return token.is(comma, name, self, they); });
    if (lead != tokens.end() && lead->is(comma)) tokens = {lead + 1, tokens.end()};
    const bool unnamed = std::ranges::all_of(
        tokens, [](const Token& token) { return token.is(adverb, modal, then, comma); });
    if (unnamed && acts_.size() > first_) act.subject = acts_.back().subject;
    while (!unnamed && !tokens.empty()) {
      const People people = take_people(puzzle_, tokens);
      add_people(act.subject, people);
      act.subject.self |= people.self;
      if (people.anyone()) skip_description(tokens);
      if (tokens.empty()) break;
      act.subject.vague |= !tokens[0].is(modal, then, comma, with, adverb, negation);
      tokens = tokens.subspan(1);
    }
    act.subject.named = summed(std::move(act.subject.named));
  }

  // Reads what follows the verb. Returns who is named after "for".
  std::optional<People> read_rest(Tokens tokens, const Token& verb, Act& act) const {
    std::optional<People> fetched;
    const int owner = act.subject.named.size() == 1 ? act.subject.named[0].number : 0;
    bool object = true;  // A bare name here is the verb's object.
    while (!tokens.empty()) {
      const Token& token = tokens[0];
      if (take_way(tokens, act.way)) {
        object &= !act.cargo.anyone();
        continue;
      }
      const std::size_t size = tokens.size();
      if (token.is(with, without, for_, to, at, from)) {
        tokens = tokens.subspan(1);
        const bool stranger = token_at(tokens, 0).is(unknown);
        People people = take_people(puzzle_, tokens, owner);
        people.vague |= stranger;
        // "takes the cabbage to the far side with the wolf" may say where the wolf is.
        people.vague |=
            act.way.to != Side::none && !act.cargo.named.empty() && !people.named.empty();
        if (token.is(with)) add_people(act.cargo, people);
        if (token.is(for_) && !people.named.empty()) fetched = people;
        act.cargo.alone |= token.is(without) && !people.named.empty();
        object = false;
        continue;
      }
      if (token.is(comma) && !token_at(tokens, 1).is(with, alone, back, adverb)) break;
      if (token.is(side) && object) act.way.to = token.side;
      if (object) {
        act.cargo.vague |=
            token.is(unknown) && (verb.is(carry) || token_at(tokens, 1).is(to, from, across, back));
        add_people(act.cargo, take_people(puzzle_, tokens, owner));
      }
      act.cargo.alone |= token.is(alone);
      act.cargo.vague |= token.is(or_) || (!object && token.is(name));
      object &= tokens.size() < size ? !act.cargo.anyone() : token.is(adverb);
      if (tokens.size() == size) tokens = tokens.subspan(1);
    }
    act.cargo.named = summed(std::move(act.cargo.named));
    return fetched;
  }

  void read_motion(const Token& verb, const Clause& clause, Act& act) const {
    act.is = Is::crossing;
    act.carries = verb.is(carry);
    act.way.back |= verb.is(come_back);
    if (verb.is(come_back) && holds(clause.rest, onward_arrow)) act.way.to = Side::none;
    if (!act.way.stated() && heading_) act.way = *heading_;
    if (!act.carries) act.cargo.it = false;  // The boat, or the river.
    const bool cargo = act.cargo.anyone() || act.cargo.it;
    const bool into_boat = holds(clause.rest, at) && holds(clause.rest, gear);
    // NOLINTNEXTLINE(bugprone-branch-clone): the cases are in order of precedence.
    if (act.subject.gear && !act.subject.anyone() && (act.modal || !act.way.stated())) {
      act.is = Is::rest;  // "The boat can carry two."
    } else if (act.way.stated()) {
      return;
    } else if (into_boat && (act.carries || !holds(clause.rest, river)) &&
               !(act.cues & cue::together && !act.carries)) {
      act.is = Is::boarding;
    } else if (act.carries ? clause.rest.empty() && !verb.has(cue::past)
                           : !cargo && !act.subject.anyone() && holds(clause.rest, unknown) &&
                                 !holds(clause.rest, river, alone)) {
      act.is = Is::unclear;  // "Take", "Go on in the same manner"
    } else if (act.carries && (!cargo || holds(clause.rest, unit))) {
      act.is = Is::rest;  // "A takes the torch", "It takes 3 minutes"
    } else if (!act.carries && !(cargo && !act.subject.anyone() && !holds(clause.rest, with))) {
      act.way.across = true;
    }
  }

  // "2 cannibals from left to right", "← farmer", or after a label "farmer and goat".
  void read_verbless(const Clause& clause, Act act) {
    if (act.mood != Mood::stated) return;
    int lists = 0;
    bool strange = false;
    for (Tokens tokens = clause.subject; !tokens.empty();) {
      if (take_way(tokens, act.way)) continue;
      const std::size_t size = tokens.size();
      const bool joined = tokens[0].is(with);
      if (joined) tokens = tokens.subspan(1);
      const People people = take_people(puzzle_, tokens);
      if (!people.named.empty() || people.alone) add_people(act.cargo, people);
      lists += !people.named.empty() && !joined;
      if (tokens.size() < size) continue;
      strange |= !tokens[0].is(comma, number, unit, side, river, trip);
      tokens = tokens.subspan(1);
    }
    act.cargo.named = summed(std::move(act.cargo.named));
    const bool headed = heading_ && (heading_->stated() || !in_row_);
    const bool sequel = act.later && acts_.size() > first_ && lists > 0;
    if (!act.way.stated() && !headed && !sequel) {
      act.is = Is::hint;
      // "1st crossing - A with B"
      const bool titled =
          at_ == 0 || (holds(sentences_[at_ - 1].tokens, trip, go, come_back, back, across) &&
                       !holds(sentences_[at_ - 1].tokens, name, after));
      if (titled && lists > 0 && !holds(clause.subject, at)) acts_.push_back(std::move(act));
      return;
    }
    if (lists == 0 && !act.cargo.alone) {
      act.is = Is::hint;  // "Back he trots."
      if (strange && (act.way.back || act.way.across)) acts_.push_back(std::move(act));
      return;
    }
    const bool where = holds(clause.subject, at) && !holds(clause.subject, to, from);
    if (where || (acts_.size() > first_ && !act.later)) return;
    if (!act.way.stated() && headed) act.way = *heading_;
    const bool plain = !strange && lists <= 1 && (act.way.stated() || headed);
    act.is = plain ? Is::crossing : Is::unclear;
    acts_.push_back(std::move(act));
  }

  const Puzzle& puzzle_;
  const std::vector<Sentence>& sentences_;
  const bool in_row_;
  std::vector<Act> acts_;
  std::size_t at_ = 0;               // The sentence being read.
  std::size_t first_ = 0;            // Its first act.
  std::optional<Way> heading_;       // From a label or a cell of its own.
  std::optional<Tokens> last_rest_;  // What followed "is" or "has" in the clause before.
};

}  // namespace

std::vector<Act> acts_of(const Puzzle& puzzle, const std::vector<Sentence>& sentences,
                         bool in_row) {
  return ActReader(puzzle, sentences, in_row).read();
}

}  // namespace river::answers::english
