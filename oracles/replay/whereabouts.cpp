#include "river/oracles/replay/whereabouts.hpp"

namespace river::oracle::replay {
namespace {

std::int64_t size_of(const Condition& condition) {
  std::int64_t size = 1 + std::ssize(condition.left) + std::ssize(condition.right);
  for (const Condition& part : condition.parts) size += size_of(part);
  return size;
}

bool allows(Relation relation, std::int64_t excess) {
  using enum Relation;
  if (excess < 0) return relation == less || relation == at_most || relation == unequal;
  if (excess > 0) return relation == more || relation == at_least || relation == unequal;
  return relation == equal || relation == at_most || relation == at_least;
}

}  // namespace

Whereabouts::Whereabouts(const Puzzle& puzzle) : puzzle_(puzzle) {
  for (const Kind& kind : puzzle.kinds) {
    const Place start = as_place(kind.start);
    firsts_.push_back(places_.size());
    places_.insert(places_.end(), kind.count, start);
    by_kind_.emplace_back()[static_cast<int>(start)] = kind.count;
    heads_[static_cast<int>(start)] += kind.count;
    if (kind.numbered) families_ = kind.count;
  }
}

void Whereabouts::move(int kind, Head head, Place to) {
  for (Tally* tally : {&by_kind_[kind], &heads_}) {
    --(*tally)[static_cast<int>(places_[head])];
    ++(*tally)[static_cast<int>(to)];
  }
  places_[head] = to;
}

bool Whereabouts::safe(Place place) const {
  for (const Rule& rule : puzzle_.rules) {
    for (int family = judgements(rule, place); family > 0; --family) {
      if (is_true(rule.never, place, family)) return false;
    }
  }
  return true;
}

bool Whereabouts::meets_goal() const {
  for (int k = 0; k < std::ssize(puzzle_.kinds); ++k) {
    const Kind& kind = puzzle_.kinds[k];
    if (kind.goal && count(k, as_place(*kind.goal)) != kind.count) return false;
  }
  return true;
}

std::int64_t Whereabouts::work_to_judge(Place place) const {
  std::int64_t work = 0;
  for (const Rule& rule : puzzle_.rules) work += 1 + judgements(rule, place) * size_of(rule.never);
  return work;
}

int Whereabouts::judgements(const Rule& rule, Place place) const {
  if (!(place == Place::boat ? rule.in_boat : rule.on_banks)) return 0;
  return rule.indexed ? families_ : 1;
}

bool Whereabouts::is_true(const Condition& condition, Place place, int family) const {
  using enum Condition::Form;
  if (condition.form == negation) return !is_true(condition.parts[0], place, family);
  if (condition.form == comparison) {
    std::int64_t left = 0, right = 0;
    for (const Term& term : condition.left) left += value(term, place, family);
    for (const Term& term : condition.right) right += value(term, place, family);
    return allows(condition.relation, left - right);
  }
  const bool decisive = condition.form == any_of;
  for (const Condition& part : condition.parts) {
    if (is_true(part, place, family) == decisive) return decisive;
  }
  return !decisive;
}

std::int64_t Whereabouts::value(const Term& term, Place place, int family) const {
  switch (term.counts) {
    case Term::Counts::kind: return term.factor * count(term.kind, place);
    case Term::Counts::member:
      return place_of(member(term.kind, family)) == place ? term.factor : 0;
    case Term::Counts::everyone: return term.factor * heads(place);
    case Term::Counts::one: break;
  }
  return term.factor;
}

}  // namespace river::oracle::replay
