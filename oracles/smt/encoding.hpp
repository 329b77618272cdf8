// The rules of the river as formulas.
#pragma once

#include <string>
#include <vector>

#include "river/oracles/smt/natural.hpp"
#include "river/puzzle/route.hpp"

namespace river::oracle::smt {

// How many heads of each group are in one place. A group is a numbered member or a whole
// interchangeable kind. A placement is the crowd on the far bank.
using Crowd = std::vector<Natural>;

// A crowd in one model.
using Counts = std::vector<std::uint64_t>;

Counts counts_in(const z3::model& model, const Crowd& crowd);

struct Crossing {
  Crowd load;
  z3::expr legal;
};

class Encoding {
 public:
  Encoding(z3::context& context, const Puzzle& puzzle);

  z3::context& context() const { return context_; }
  const Puzzle& puzzle() const { return puzzle_; }

  Natural number(std::uint64_t value) const { return Natural::constant(context_, value); }
  Counts start() const;
  Crowd known(const Counts& counts) const;
  Crowd unknown(const std::string& name) const;

  z3::expr same(const Crowd& a, const Crowd& b) const;
  z3::expr safe(const Crowd& far) const;
  z3::expr meets_goal(const Crowd& far) const;

  // The boat leaves the bank `from`, and the far bank changes from `before` to `after`.
  Crossing crossing(Bank from, const Crowd& before, const Crowd& after) const;

  // Who has yet to cross to their goal.
  Crowd astray(const Crowd& far) const;

  // What it costs to carry this crowd at once; 0 for nobody.
  Natural cost(const Crowd& crowd) const;

  Load tidy(const Counts& load) const;

 private:
  const Kind& kind_of(std::size_t group) const { return puzzle_.kinds[groups_[group].kind]; }
  Crowd near_bank(const Crowd& far) const;
  Natural heads(const Crowd& place) const;
  Natural counted(const Term& term, const Crowd& place, int family) const;
  z3::expr compares(const Condition& comparison, const Crowd& place, int family) const;
  z3::expr holds(const Condition& condition, const Crowd& place, int family) const;
  z3::expr obeys(bool Rule::* applies, const Crowd& place) const;

  z3::context& context_;
  const Puzzle& puzzle_;
  std::vector<Party> groups_;  // In tidy order, each at its full count.
  int families_ = 0;
};

}  // namespace river::oracle::smt
