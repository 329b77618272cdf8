#include "river/oracles/smt/encoding.hpp"

#include <cstdlib>
#include <map>

namespace river::oracle::smt {

Counts counts_in(const z3::model& model, const Crowd& crowd) {
  Counts counts;
  for (const Natural& heads : crowd) counts.push_back(heads.in(model));
  return counts;
}

Encoding::Encoding(z3::context& context, const Puzzle& puzzle)
    : context_(context), puzzle_(puzzle) {
  for (int k = 0; k < std::ssize(puzzle.kinds); ++k) {
    const Kind& kind = puzzle.kinds[k];
    if (kind.numbered) {
      families_ = kind.count;
      for (int i = 1; i <= kind.count; ++i) groups_.push_back({k, i, 1});
    } else if (kind.count > 0) {
      groups_.push_back({k, 0, kind.count});
    }
  }
}

Counts Encoding::start() const {
  Counts far;
  for (std::size_t g = 0; g < groups_.size(); ++g)
    far.push_back(kind_of(g).start == Bank::far ? groups_[g].count : 0);
  return far;
}

Crowd Encoding::known(const Counts& counts) const {
  Crowd crowd;
  for (std::size_t g = 0; g < groups_.size(); ++g) {
    const std::uint64_t most = groups_[g].count;
    crowd.push_back({number(counts[g]).widened(most), most});
  }
  return crowd;
}

// Its bits could spell more than a group's count; `crossing` forbids that.
Crowd Encoding::unknown(const std::string& name) const {
  Crowd crowd;
  for (std::size_t g = 0; g < groups_.size(); ++g) {
    const std::uint64_t most = groups_[g].count;
    const std::string label = name + "." + std::to_string(g);
    crowd.push_back({context_.bv_const(label.c_str(), Natural::width_for(most)), most});
  }
  return crowd;
}

z3::expr Encoding::same(const Crowd& a, const Crowd& b) const {
  z3::expr_vector all(context_);
  for (std::size_t g = 0; g < groups_.size(); ++g) all.push_back(a[g] == b[g]);
  return z3::mk_and(all);
}

z3::expr Encoding::safe(const Crowd& far) const {
  return obeys(&Rule::on_banks, far) && obeys(&Rule::on_banks, near_bank(far));
}

z3::expr Encoding::meets_goal(const Crowd& far) const {
  return same(astray(far), known(Counts(groups_.size(), 0)));
}

Crossing Encoding::crossing(Bank from, const Crowd& before, const Crowd& after) const {
  const Crowd& fewer = from == Bank::near ? before : after;
  const Crowd& more = from == Bank::near ? after : before;
  Crowd load;
  z3::expr_vector all(context_);
  z3::expr_vector rowers(context_);
  for (std::size_t g = 0; g < groups_.size(); ++g) {
    all.push_back(fewer[g] <= more[g] && more[g] <= number(groups_[g].count));
    load.push_back({more[g].bits - fewer[g].bits, more[g].most});
    if (kind_of(g).rows) rowers.push_back(load[g].bits != 0);
  }
  all.push_back(z3::mk_or(rowers));
  all.push_back(heads(load) <= number(puzzle_.seats));
  all.push_back(obeys(&Rule::in_boat, load));
  all.push_back(safe(after));
  return {load, z3::mk_and(all)};
}

Crowd Encoding::astray(const Crowd& far) const {
  Crowd crowd = near_bank(far);
  for (std::size_t g = 0; g < groups_.size(); ++g) {
    if (!kind_of(g).goal) crowd[g] = number(0);
    if (kind_of(g).goal == Bank::near) crowd[g] = far[g];
  }
  return crowd;
}

Natural Encoding::cost(const Crowd& crowd) const {
  std::multimap<std::uint64_t, std::size_t> by_time;
  for (std::size_t g = 0; g < groups_.size(); ++g) by_time.emplace(kind_of(g).time.value_or(1), g);
  Natural slowest = number(0);
  for (const auto& [time, g] : by_time)
    slowest = {z3::ite(crowd[g].bits != 0, number(time).bits, slowest.widened(time)), time};
  return slowest;
}

Load Encoding::tidy(const Counts& load) const {
  Load parties;
  for (std::size_t g = 0; g < groups_.size(); ++g)
    if (load[g] > 0)
      parties.push_back({groups_[g].kind, groups_[g].number, static_cast<int>(load[g])});
  return parties;
}

Crowd Encoding::near_bank(const Crowd& far) const {
  Crowd near;
  for (std::size_t g = 0; g < groups_.size(); ++g)
    near.push_back({number(groups_[g].count).bits - far[g].bits, far[g].most});
  return near;
}

Natural Encoding::heads(const Crowd& place) const {
  Natural sum = number(0);
  for (const Natural& group : place) sum = sum + group;
  return sum;
}

// A term's value without its factor.
Natural Encoding::counted(const Term& term, const Crowd& place, int family) const {
  if (term.counts == Term::Counts::one) return number(1);
  if (term.counts == Term::Counts::everyone) return heads(place);
  Crowd named;
  for (std::size_t g = 0; g < groups_.size(); ++g) {
    if (groups_[g].kind != term.kind) continue;
    if (term.counts == Term::Counts::kind || groups_[g].number == family) named.push_back(place[g]);
  }
  return heads(named);
}

// Negative terms change sides, so that no number needs a sign.
z3::expr Encoding::compares(const Condition& comparison, const Crowd& place, int family) const {
  Natural left = number(0);
  Natural right = number(0);
  const auto gather = [&](const std::vector<Term>& terms, Natural& own, Natural& other) {
    for (const Term& term : terms) {
      Natural& side = term.factor < 0 ? other : own;
      side = side + std::abs(term.factor) * counted(term, place, family);
    }
  };
  gather(comparison.left, left, right);
  gather(comparison.right, right, left);
  switch (comparison.relation) {
    case Relation::less: return !(right <= left);
    case Relation::at_most: return left <= right;
    case Relation::equal: return left == right;
    case Relation::unequal: return !(left == right);
    case Relation::at_least: return right <= left;
    case Relation::more: break;
  }
  return !(left <= right);
}

z3::expr Encoding::holds(const Condition& condition, const Crowd& place, int family) const {
  if (condition.form == Condition::Form::comparison) return compares(condition, place, family);
  z3::expr_vector parts(context_);
  for (const Condition& part : condition.parts) parts.push_back(holds(part, place, family));
  if (condition.form == Condition::Form::negation) return !parts[0];
  return condition.form == Condition::Form::all_of ? z3::mk_and(parts) : z3::mk_or(parts);
}

z3::expr Encoding::obeys(bool Rule::* applies, const Crowd& place) const {
  z3::expr_vector broken(context_);
  for (const Rule& rule : puzzle_.rules) {
    if (!(rule.*applies)) continue;
    for (int family = 1; family <= (rule.indexed ? families_ : 1); ++family)
      broken.push_back(holds(rule.never, place, family));
  }
  return !z3::mk_or(broken);
}

}  // namespace river::oracle::smt
