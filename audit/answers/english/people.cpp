#include "river/audit/answers/english/people.hpp"

#include <limits>
#include <utility>

namespace river::answers::english {
namespace {

using enum Role;

// The words before a noun.
struct Determiner {
  std::optional<int> count;
  bool any = false, definite = false, possessive = false, all = false, both = false;
  bool remaining = false;
};

Determiner take_determiner(Tokens& tokens, People& people) {
  Determiner words;
  for (; !tokens.empty(); tokens = tokens.subspan(1)) {
    const Token &token = tokens[0], &next = token_at(tokens, 1);
    if (token.is(number) && next.is(unit)) break;
    const bool title = token.is(somebody) && next.is(name);  // "Person A"
    const bool of = token.is(unknown) && words.count && next.is(the, they);
    if (!title && !of && !token.is(number, the, a, his, all, both, adverb, alone)) break;
    if (token.is(number)) words.count = token.value;
    words.any |= !token.is(adverb, alone);
    words.definite |= token.is(the, his) && !words.count;
    words.possessive |= token.is(his);
    words.all |= token.is(all);
    words.both |= token.is(both);
    words.remaining |= token.has(cue::remaining);
    people.alone |= token.is(alone);
  }
  return words;
}

void add_name(const Puzzle& puzzle, const Token& noun, Determiner words, People& people) {
  const Kind& kind = puzzle.kinds[noun.party.kind];
  Party party = noun.party;
  if (noun.has(cue::plural) && !words.count) {
    if (words.both) words.count = 2;
    if (words.all || (words.definite && !words.remaining && kind.count == 2))
      words.count = kind.count;
    people.vague |= !words.count;
  }
  party.count = words.count.value_or(1);
  if (kind.numbered && party.number == 0 && party.count > 0) {
    if (party.count == kind.count && std::cmp_less_equal(kind.count, most_parties)) {
      for (int member = 1; member <= kind.count; ++member)
        people.named.push_back({party.kind, member});
      return;
    }
    if (words.possessive && people.named.size() == 1) party.number = people.named[0].number;
    if (words.possessive && people.named.empty()) party.number = people.owner;
    people.vague |= party.number == 0;
  }
  people.vague |= party.number != 0 && party.count != 1;
  if (party.count > 0) people.named.push_back(party);
}

bool is_member_number(Tokens tokens) {
  return token_at(tokens, 0).is(number) && tokens[0].value > 0 &&
         !token_at(tokens, 1).is(name, unit);
}

// Takes one item of a list, if there is one.
bool take_item(const Puzzle& puzzle, Tokens& tokens, People& people) {
  Determiner words = take_determiner(tokens, people);
  const Token &noun = token_at(tokens, 0), &next = token_at(tokens, 1);
  std::size_t length = 1;
  if (noun.is(name, couple) && (noun.has(cue::plural) || noun.is(couple)) &&
      is_member_number(tokens.subspan(1))) {
    // "wives 2 and 3", "couple 1"
    const std::size_t size = people.named.size();
    for (; is_member_number(tokens.subspan(length)); ++length) {
      for (int kind = 0; kind < std::ssize(puzzle.kinds); ++kind)
        if (noun.is(name) ? kind == noun.party.kind : puzzle.kinds[kind].numbered)
          people.named.push_back({kind, tokens[length].value});
      if (token_at(tokens, length + 1).is(and_, comma) &&
          is_member_number(tokens.subspan(length + 2)))
        ++length;
    }
    people.vague |= people.named.size() == size;
  } else if (noun.is(name)) {
    // In "missionaries M1 and M2" the members say it all.
    const bool title = next.is(name) && next.party.kind == noun.party.kind &&
                       next.party.number != 0 && noun.party.number == 0;
    if (!title) add_name(puzzle, noun, words, people);
  } else if (noun.is(each)) {
    people.vague |= !words.count || puzzle.kinds.size() != 2 || puzzle.kinds[0].numbered ||
                    puzzle.kinds[1].numbered;
    if (words.count && !people.vague)
      people.named.insert(people.named.end(), {{0, 0, *words.count}, {1, 0, *words.count}});
  } else if (noun.is(they) && words.count) {
    (words.all ? people.everyone : people.vague) = true;  // "all four of them", "one of them"
    if (!words.all) people.some = *words.count;
  } else if (noun.is(self, it, they, gear)) {
    (noun.is(self)   ? people.self
     : noun.is(it)   ? people.it
     : noun.is(they) ? people.they
                     : people.gear) = true;
  } else if (noun.is(river, trip, side, bank) || (noun.is(number) && !words.any)) {
    return false;
  } else {
    length = noun.is(somebody, couple, unknown) && (words.any || !noun.is(unknown));
    if (words.all || (words.both && !words.count)) {
      // After names, as in "A and B both", they add nobody.
      if (people.named.empty() && !people.they) (words.all ? people.everyone : people.they) = true;
      people.vague |= words.count && *words.count != heads_in(puzzle) && noun.is(unknown);
    } else if (words.remaining && noun.is(somebody) && !words.count) {
      people.remaining = true;
    } else if (words.any || length > 0) {
      people.vague = true;
      if (tokens.empty()) people.some = words.count.value_or(0);
    } else {
      return false;
    }
  }
  tokens = tokens.subspan(length);
  return true;
}

}  // namespace

People take_people(const Puzzle& puzzle, Tokens& tokens, int owner) {
  People people{.owner = owner};
  for (bool more = take_item(puzzle, tokens, people); more;) {
    Tokens ahead = tokens;
    bool joined = false, choice = false;
    for (; token_at(ahead, 0).is(and_, or_, comma); ahead = ahead.subspan(1)) {
      joined |= ahead[0].is(and_);
      choice |= ahead[0].is(or_);
    }
    const bool stranger = (joined || choice) && token_at(ahead, 0).is(unknown);
    more = take_item(puzzle, ahead, people);
    people.vague |= stranger || (more && choice);
    if (more) tokens = ahead;
    if (people.named.size() > most_parties) people = {.vague = true};
  }
  people.named = summed(std::move(people.named));
  return people;
}

Load summed(Load load) {
  std::sort(load.begin(), load.end());
  Load sum;
  for (const Party& party : load) {
    if (!sum.empty() && party.number == 0 && sum.back().number == 0 &&
        sum.back().kind == party.kind) {
      sum.back().count += std::min(party.count, std::numeric_limits<int>::max() - sum.back().count);
    } else {
      sum.push_back(party);
    }
  }
  return sum;
}

void unite(Load& load, const Load& more) {
  const auto earlier = [](const Party& x, const Party& y) {
    return std::pair(x.kind, x.number) < std::pair(y.kind, y.number);
  };
  Load both;
  std::ranges::set_union(load, more, std::back_inserter(both), earlier);
  load = std::move(both);
}

Load whole_company(const Puzzle& puzzle) {
  std::size_t parties = 0;
  for (const Kind& kind : puzzle.kinds) parties += kind.numbered ? kind.count : 1;
  return parties <= most_parties ? everyone(puzzle) : Load{};
}

}  // namespace river::answers::english
