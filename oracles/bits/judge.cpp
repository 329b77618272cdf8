#include "river/oracles/bits/judge.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace river::oracle::bits {
namespace {

bool related(std::int64_t left, Relation relation, std::int64_t right) {
  switch (relation) {
    case Relation::less: return left < right;
    case Relation::at_most: return left <= right;
    case Relation::equal: return left == right;
    case Relation::unequal: return left != right;
    case Relation::at_least: return left >= right;
    case Relation::more: return left > right;
  }
  throw std::logic_error("bits: unknown relation");
}

// Each `and`, `or` and `not` counts as a term, because it is work too.
std::int64_t count_terms(const Condition& condition) {
  std::int64_t terms =
      std::max<std::int64_t>(1, std::ssize(condition.left) + std::ssize(condition.right));
  for (const Condition& part : condition.parts) terms += count_terms(part);
  return terms;
}

}  // namespace

bool Judge::safe_placement(Heads far) const {
  return obeys(far, &Rule::on_banks) && obeys(roster_.everyone() ^ far, &Rule::on_banks);
}

bool Judge::legal_load(Heads load) const {
  return roster_.has_rower(load) && obeys(load, &Rule::in_boat);
}

std::int64_t Judge::terms_per_set() const {
  std::int64_t terms = 0;
  for (const Rule& rule : puzzle_.rules) {
    terms += count_terms(rule.never) * (rule.indexed ? std::max(roster_.families(), 1) : 1);
  }
  return terms;
}

bool Judge::obeys(Heads here, bool Rule::* applies) const {
  return std::ranges::none_of(
      puzzle_.rules, [&](const Rule& rule) { return rule.*applies && broken(rule, here); });
}

bool Judge::broken(const Rule& rule, Heads here) const {
  if (!rule.indexed) return holds(rule.never, here, 0);
  for (int family = 1; family <= roster_.families(); ++family) {
    if (holds(rule.never, here, family)) return true;
  }
  return false;
}

bool Judge::holds(const Condition& condition, Heads here, int family) const {
  const auto part_holds = [&](const Condition& part) { return holds(part, here, family); };
  switch (condition.form) {
    case Condition::Form::any_of: return std::ranges::any_of(condition.parts, part_holds);
    case Condition::Form::all_of: return std::ranges::all_of(condition.parts, part_holds);
    case Condition::Form::negation: return !part_holds(condition.parts.front());
    case Condition::Form::comparison:
      return related(sum(condition.left, here, family), condition.relation,
                     sum(condition.right, here, family));
  }
  throw std::logic_error("bits: unknown form of condition");
}

std::int64_t Judge::sum(const std::vector<Term>& terms, Heads here, int family) const {
  std::int64_t total = 0;
  for (const Term& term : terms) {
    int count = 1;
    switch (term.counts) {
      case Term::Counts::one: break;
      case Term::Counts::kind: count = std::popcount(here & roster_.members(term.kind)); break;
      case Term::Counts::member: count = (here & roster_.member(term.kind, family)) != 0; break;
      case Term::Counts::everyone: count = std::popcount(here); break;
    }
    total += term.factor * count;
  }
  return total;
}

}  // namespace river::oracle::bits
