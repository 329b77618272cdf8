// The checker's own reading of docs/puzzles.md. It keeps only what affects the answer.
#pragma once

#include <utility>
#include <vector>

#include "river/oracles/checker/field.hpp"

namespace river::checker {

constexpr Int infinity = INT64_MAX;
constexpr int near = 0, far = 1, any = 2;

struct Kind {
  std::string name;
  Int count = 1;
  bool rows = true;
  int start = near, goal = far;
  Int time = 0;  // 0 where kinds have no times.
  bool numbered = false;
  int slot = 0;  // Its place among the numbered kinds, or among the interchangeable ones.
  bool operator==(const Kind&) const = default;
};

struct Term {
  enum Of { one, everyone, kind, member } of = one;
  Int factor = 1;
  int index = 0;  // Of the kind.
  bool operator==(const Term&) const = default;
};

struct Condition {
  enum Form { comparison, negation, conjunction, disjunction } form = comparison;
  std::vector<Condition> parts;
  std::vector<Term> terms;                          // The left side minus the right.
  bool below = false, equal = false, above = true;  // Whether it holds, by the sign of that.
  bool operator==(const Condition&) const = default;
};

struct Rule {
  Condition never;
  bool on_banks = true, in_boat = false, for_each_family = false;
  bool operator==(const Rule&) const = default;
};

struct Puzzle {
  Int seats = 1;
  int boat = near;
  Int limit = infinity;
  std::vector<Kind> kinds;
  std::vector<Rule> rules;
  Int heads = 0, families = 0;
  int numbered_kinds = 0, interchangeable_kinds = 0;
};

Puzzle read_puzzle(const Field& file);

// Splits "actor_12" into "actor_" and 12. The number is 0 if there is none, or it starts with 0.
std::pair<std::string, Int> split_number(const std::string& word);

}  // namespace river::checker
