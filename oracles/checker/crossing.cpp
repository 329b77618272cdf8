#include "river/oracles/checker/crossing.hpp"

#include <algorithm>

namespace river::checker {
namespace {

Int heads_of(const Kind& kind, const Crowd& crowd) {
  if (!kind.numbered) return crowd.counts[kind.slot];
  Int heads = 0;
  for (const auto& [members, size] : crowd.cohorts) heads += (members >> kind.slot & 1) * size;
  return heads;
}

// A place as a rule sees it: a crowd, or everybody who is not in that crowd.
struct Place {
  const Puzzle& puzzle;
  const Crowd& crowd;
  bool opposite = false;

  Int heads(const Kind& kind) const {
    return opposite ? kind.count - heads_of(kind, crowd) : heads_of(kind, crowd);
  }

  Int everyone() const {
    Int total = 0;
    for (const Kind& kind : puzzle.kinds) total += heads(kind);
    return total;
  }

  Int value(const Term& term, Members family) const {
    const Kind& kind = puzzle.kinds[term.index];
    if (term.of == Term::kind) return heads(kind);
    if (term.of == Term::member) return (opposite ? ~family : family) >> kind.slot & 1;
    return term.of == Term::everyone ? everyone() : 1;
  }

  bool holds(const Condition& condition, Members family) const {
    const auto part_holds = [&](const Condition& part) { return holds(part, family); };
    switch (condition.form) {
      case Condition::negation: return !part_holds(condition.parts[0]);
      case Condition::conjunction: return std::ranges::all_of(condition.parts, part_holds);
      case Condition::disjunction: return std::ranges::any_of(condition.parts, part_holds);
      case Condition::comparison: break;
    }
    Int sum = 0;
    for (const Term& term : condition.terms) sum += term.factor * value(term, family);
    return sum < 0 ? condition.below : sum == 0 ? condition.equal : condition.above;
  }

  // Every family is in some cohort, even one with no member here.
  bool breaks(const Rule& rule) const {
    if (!rule.for_each_family) return holds(rule.never, 0);
    return std::ranges::any_of(crowd.cohorts,
                               [&](const auto& cohort) { return holds(rule.never, cohort.first); });
  }
};

Crowd nobody(const Puzzle& puzzle) {
  Crowd crowd{std::vector<Int>(puzzle.interchangeable_kinds)};
  if (puzzle.families > 0) crowd.cohorts[0] = puzzle.families;
  return crowd;
}

void regroup(Crowd& crowd, Members from, Members to, Int families) {
  crowd.cohorts[to] += families;
  if ((crowd.cohorts[from] -= families) == 0) crowd.cohorts.erase(from);
}

}  // namespace

Members across_at_start(const Puzzle& puzzle) {
  Members members = 0;
  for (const Kind& kind : puzzle.kinds)
    if (kind.numbered && kind.start == far) members |= 1U << kind.slot;
  return members;
}

Arrangement start_of(const Puzzle& puzzle) {
  Arrangement start{puzzle.boat};
  for (const Kind& kind : puzzle.kinds)
    if (!kind.numbered) start.across.counts.push_back(kind.start == far ? kind.count : 0);
  if (puzzle.families > 0) start.across.cohorts[across_at_start(puzzle)] = puzzle.families;
  return start;
}

bool is_safe(const Puzzle& puzzle, const Arrangement& arrangement) {
  const Place far_bank{puzzle, arrangement.across}, near_bank{puzzle, arrangement.across, true};
  return std::ranges::none_of(puzzle.rules, [&](const Rule& rule) {
    return rule.on_banks && (far_bank.breaks(rule) || near_bank.breaks(rule));
  });
}

bool meets_goal(const Puzzle& puzzle, const Arrangement& arrangement) {
  return std::ranges::all_of(puzzle.kinds, [&](const Kind& kind) {
    const Int wanted = kind.goal == far ? kind.count : 0;
    return kind.goal == any || heads_of(kind, arrangement.across) == wanted;
  });
}

Crossing cross(const Puzzle& puzzle, const Arrangement& from, const Load& load) {
  Crossing crossing{.to = {1 - from.boat, from.across}};
  Crowd aboard = nobody(puzzle);
  for (const auto& [source, sent, times] : load) {
    if (sent == 0) {
      aboard.counts[source] += times;
      crossing.to.across.counts[source] += from.boat == near ? times : -times;
    } else {
      regroup(aboard, 0, sent, times);
      regroup(crossing.to.across, source, source ^ sent, times);
    }
  }
  const Place boat{puzzle, aboard};
  bool rowed = false;
  for (const Kind& kind : puzzle.kinds) {
    if (boat.heads(kind) == 0) continue;
    rowed = rowed || kind.rows;
    crossing.cost = std::max(crossing.cost, kind.time);
  }
  if (boat.everyone() > puzzle.seats) return {"there are more heads than seats"};
  if (!rowed) return {"nobody aboard rows"};
  for (const Rule& rule : puzzle.rules)
    if (rule.in_boat && boat.breaks(rule)) return {"the load breaks a rule"};
  if (!is_safe(puzzle, crossing.to)) return {"a bank breaks a rule after landing"};
  return crossing;
}

}  // namespace river::checker
