#include "river/oracles/deepening/ferry.hpp"

#include <algorithm>

namespace river::oracle::deepening {
namespace {

constexpr std::size_t effort_per_load = 40;
constexpr std::size_t effort_per_term = 4;

bool counted(const Party& party, const Term& term, int family) {
  if (term.counts == Term::Counts::everyone) return true;
  return party.kind == term.kind && (term.counts == Term::Counts::kind || party.number == family);
}

std::int64_t total(const std::vector<Term>& terms, const Crowd& crowd, int family) {
  std::int64_t sum = 0;
  for (const Term& term : terms) {
    if (term.counts == Term::Counts::one) {
      sum += term.factor;
      continue;
    }
    for (const Party& party : crowd) {
      if (counted(party, term, family)) sum += term.factor * party.count;
    }
  }
  return sum;
}

bool related(std::int64_t left, Relation relation, std::int64_t right) {
  switch (relation) {
    case Relation::less: return left < right;
    case Relation::at_most: return left <= right;
    case Relation::equal: return left == right;
    case Relation::unequal: return left != right;
    case Relation::at_least: return left >= right;
    case Relation::more: break;
  }
  return left > right;
}

// Visits each way to add 1 to `seats` heads from `waiting` to the load.
template <class Visit>
void each_load(LoadView waiting, int seats, Load& load, const Visit& visit) {
  if (seats == 0) return;
  for (std::size_t i = 0; i < waiting.size(); ++i) {
    for (int count = 1; count <= std::min(seats, waiting[i].count); ++count) {
      load.push_back({waiting[i].kind, waiting[i].number, count});
      visit(load);
      each_load(waiting.subspan(i + 1), seats - count, load, visit);
      load.pop_back();
    }
  }
}

}  // namespace

Ferry::Ferry(const Puzzle& puzzle, Effort& effort)
    : puzzle_(puzzle), effort_(effort), everyone_(everyone_in(puzzle)) {
  for (const Party& party : everyone_) families_ = std::max(families_, party.number);
}

Scene Ferry::start() const {
  Scene scene{puzzle_.boat_start, {}};
  for (const Party& party : everyone_) {
    if (puzzle_.kinds[party.kind].start == Bank::far) scene.far.push_back(party);
  }
  return scene;
}

bool Ferry::safe(const Scene& scene) const {
  return obeys(scene.far, &Rule::on_banks) && obeys(near_bank(scene), &Rule::on_banks);
}

bool Ferry::meets_goal(const Scene& scene) const {
  const auto someone_wants = [&](const Crowd& crowd, Bank bank) {
    return std::ranges::any_of(
        crowd, [&](const Party& party) { return puzzle_.kinds[party.kind].goal == bank; });
  };
  return !someone_wants(scene.far, Bank::near) && !someone_wants(near_bank(scene), Bank::far);
}

Cost Ferry::cost(const Load& load) const {
  Cost slowest = 0;
  for (const Party& party : load) {
    slowest = std::max(slowest, puzzle_.kinds[party.kind].time.value_or(1));
  }
  return slowest;
}

void Ferry::each_crossing(const Scene& scene, const Visitor& visit) const {
  const bool outward = scene.boat == Bank::near;
  const Crowd waiting = outward ? near_bank(scene) : scene.far;
  const auto rows = [&](const Party& party) { return puzzle_.kinds[party.kind].rows; };
  if (std::ranges::none_of(waiting, rows)) return;
  Load aboard;
  each_load(waiting, puzzle_.seats, aboard, [&](const Load& load) {
    effort_.spend(effort_per_load + 2 * everyone_.size());
    if (std::ranges::none_of(load, rows) || !obeys(load, &Rule::in_boat)) return;
    const Scene after{opposite(scene.boat),
                      outward ? joined(scene.far, load) : without(scene.far, load)};
    if (safe(after)) visit(load, after);
  });
}

bool Ferry::obeys(const Crowd& crowd, bool Rule::* applies) const {
  effort_.spend(puzzle_.rules.size());
  for (const Rule& rule : puzzle_.rules) {
    if (!(rule.*applies)) continue;
    for (int family = 1; family <= (rule.indexed ? families_ : 1); ++family) {
      if (holds(rule.never, crowd, family)) return false;
    }
  }
  return true;
}

bool Ferry::holds(const Condition& condition, const Crowd& crowd, int family) const {
  const auto part_holds = [&](const Condition& part) { return holds(part, crowd, family); };
  const std::size_t terms = condition.left.size() + condition.right.size();
  effort_.spend(1 + terms * (effort_per_term + crowd.size()));
  switch (condition.form) {
    case Condition::Form::any_of: return std::ranges::any_of(condition.parts, part_holds);
    case Condition::Form::all_of: return std::ranges::all_of(condition.parts, part_holds);
    case Condition::Form::negation: return !part_holds(condition.parts.front());
    case Condition::Form::comparison: break;
  }
  return related(total(condition.left, crowd, family), condition.relation,
                 total(condition.right, crowd, family));
}

}  // namespace river::oracle::deepening
