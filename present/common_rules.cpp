
#include <set>

#include "river/engine/rules/safety.hpp"
#include "river/present/counters.hpp"
#include "river/present/describe.hpp"
#include "river/present/words.hpp"
#include "river/puzzle/condition.hpp"
#include "river/puzzle/text.hpp"

namespace river {
namespace {

using Kinds = std::vector<int>;
using Clause = std::optional<std::string>;

// The parts of a condition that are joined by "and".
struct Parts {
  Kinds present, absent, present_members, absent_members;
  std::vector<const Condition*> others;

  explicit Parts(const Condition& condition) { add(condition); }

  void add(const Condition& part) {
    const bool negated = part.form == Condition::Form::negation;
    const Condition& test = negated ? part.parts[0] : part;
    const bool is_head = test.form == Condition::Form::comparison && test.right.empty() &&
                         test.left.size() == 1 && test.left[0].factor == 1;
    if (part.form == Condition::Form::all_of) {
      for (const Condition& inner : part.parts) add(inner);
    } else if (is_head && test.left[0].counts == Term::Counts::kind) {
      (negated ? absent : present).push_back(test.left[0].kind);
    } else if (is_head && test.left[0].counts == Term::Counts::member) {
      (negated ? absent_members : present_members).push_back(test.left[0].kind);
    } else {
      others.push_back(&part);
    }
  }
  bool has_members() const { return !present_members.empty() || !absent_members.empty(); }
  // The one comparison beside those who are there.
  const Condition* comparison() const {
    return others.size() == 1 && absent.empty() && !has_members() &&
                   others[0]->form == Condition::Form::comparison
               ? others[0]
               : nullptr;
  }
};

bool all_differ(const Kinds& kinds) {
  return std::set(kinds.begin(), kinds.end()).size() == kinds.size();
}

// The kinds of a sum in which each comes once, with a factor from 1 to `most`; or else none.
Kinds kinds_in(const std::vector<Term>& sum, std::int64_t most) {
  Kinds kinds;
  for (const Term& term : sum) {
    if (term.counts != Term::Counts::kind || term.factor < 1 || term.factor > most) return {};
    kinds.push_back(term.kind);
  }
  return all_differ(kinds) ? kinds : Kinds{};
}

std::vector<std::string> said(const Puzzle& puzzle, const Kinds& kinds,
                              std::string (*say)(const Kind&)) {
  std::vector<std::string> words;
  for (const int kind : kinds) words.push_back(say(puzzle.kinds[kind]));
  return words;
}

// With a space before it, or empty.
std::string unless_guarded(const Puzzle& puzzle, const Parts& parts) {
  if (parts.absent.empty()) return "";
  return " unless " + listed(said(puzzle, parts.absent, one_of_kind), "or") + " is there too";
}

Clause left_together(const Puzzle& puzzle, const Parts& parts) {
  if (!parts.others.empty() || parts.has_members() || !all_differ(parts.present) ||
      parts.present.empty())
    return {};
  const std::string who = listed(said(puzzle, parts.present, one_of_kind));
  const char* how = parts.present.size() == 1   ? " may not be there"
                    : parts.present.size() == 2 ? " may not be together"
                                                : " may not all be together";
  return who + how + unless_guarded(puzzle, parts);
}

// What would happen. A reason that names the absent guard only tells the breach again, and after
// "or else" it would seem to allow it.
std::string or_else(const Puzzle& puzzle, const Rule& rule, const Parts& parts) {
  const std::string why = without_full_stop(printable(rule.why));
  for (const std::string& guard : said(puzzle, parts.absent, noun_for))
    if (lower_case(why).find(lower_case(guard)) != std::string::npos) return "";
  return why.empty() ? "" : ", or else " + why;
}

Clause outnumbered(const Puzzle& puzzle, const Parts& parts) {
  const std::size_t sums = parts.others.size();
  if (sums == 0 || sums + parts.present.size() > 2 || !parts.absent.empty() || parts.has_members())
    return {};
  const Condition &first = *parts.others.front(), &test = *parts.others.back();
  const bool more = test.relation == Relation::more;
  const Kinds many = kinds_in(more ? test.left : test.right, 1),
              few = kinds_in(more ? test.right : test.left, 1);
  if (many.empty() || few.empty() || (!more && test.relation != Relation::less)) return {};
  const auto side = [&](const Kinds& kinds) {
    return listed(said(puzzle, kinds, all_of_kind)) + (kinds.size() > 1 ? " together" : "");
  };
  const std::string clause = side(many) + " may not outnumber " + side(few) + " there";
  if (sums == 1 && parts.present.empty())
    return clause + ", even if no " + listed(said(puzzle, few, noun_for), "or") + " is present";
  if (few != (sums == 1 ? parts.present : first.right.empty() ? kinds_in(first.left, 1) : Kinds{}))
    return {};
  return "wherever " + listed(said(puzzle, few, one_of_kind), "or") + " is present, " + clause;
}

Clause in_company(const Puzzle& puzzle, const Parts& parts) {
  const Condition crowded{.left = {{Term::Counts::everyone}}, .right = {{Term::Counts::one}}};
  if (parts.present.size() != 1 || parts.has_members() || parts.others.size() != 1 ||
      *parts.others[0] != crowded)
    return {};
  return one_of_kind(puzzle.kinds[parts.present[0]]) + " may not be with anyone else" +
         unless_guarded(puzzle, parts);
}

Clause left_alone(const Puzzle& puzzle, const Parts& parts) {
  const Condition* test = parts.comparison();
  if (!test || parts.present.size() != 1 || test->relation != Relation::equal ||
      test->left != std::vector<Term>{{Term::Counts::everyone}} ||
      test->right != std::vector<Term>{{Term::Counts::one}})
    return {};
  return one_of_kind(puzzle.kinds[parts.present[0]]) + " may not be all alone";
}

// The comparison, if the rule forbids only that a sum of kinds is more than a number.
const Condition* ceiling_in(const Parts& parts) {
  const Condition* test = parts.comparison();
  if (!test || !parts.present.empty() || test->relation != Relation::more ||
      test->right.size() != 1 || test->right[0].counts != Term::Counts::one ||
      kinds_in(test->left, INT64_MAX).empty())
    return nullptr;
  return test;
}

Clause overweight(const Puzzle& puzzle, const Parts& parts) {
  const Condition* test = ceiling_in(parts);
  if (!test) return {};
  const std::string most = std::to_string(test->right[0].factor);
  if (const Kinds heads = kinds_in(test->left, 1); !heads.empty())
    return "there may not be more than " + most + " of " +
           listed(said(puzzle, heads, all_of_kind)) + (heads.size() > 1 ? " together" : "");
  std::vector<std::string> weights;
  for (const Term& term : test->left) {
    const Kind& kind = puzzle.kinds[term.kind];
    weights.push_back((kind.count == 1 ? all_of_kind(kind) : "each " + noun_for(kind)) +
                      " weighs " + std::to_string(term.factor));
  }
  if (weights.size() < puzzle.kinds.size()) weights.emplace_back("the others weigh nothing");
  return "the total weight may not be more than " + most + ", where " + listed(weights);
}

Clause without_their_own(const Puzzle& puzzle, const Parts& parts) {
  if (parts.present_members.size() != 1 || parts.absent_members.size() != 1 ||
      parts.present.size() > 1 || parts.present_members == parts.absent_members ||
      parts.present == parts.present_members || !parts.absent.empty() || !parts.others.empty())
    return {};
  std::string how = "there";
  for (const int rival : parts.present)
    how = "with " + (puzzle.kinds[rival].count == 1 && !puzzle.kinds[rival].numbered
                         ? all_of_kind(puzzle.kinds[rival])
                         : "any " + noun_for(puzzle.kinds[rival]));
  return "no " + noun_for(puzzle.kinds[parts.present_members[0]]) + " may be " + how +
         " unless their own " + noun_for(puzzle.kinds[parts.absent_members[0]]) +
         ", the one with the same number, is there too";
}

Clause with_their_own(const Puzzle& puzzle, const Parts& parts) {
  if (parts.present_members.size() != 2 || !all_differ(parts.present_members) ||
      !parts.absent_members.empty() || !parts.present.empty() || !parts.others.empty())
    return {};
  const std::vector<std::string> nouns = said(puzzle, parts.present_members, noun_for);
  return "no " + nouns[0] + " may be with their own " + nouns[1] +
         ", the one with the same number" + (parts.absent.empty() ? "" : ",") +
         unless_guarded(puzzle, parts);
}

// Somebody is barred from the boat by a test of nothing but a counter of turns.
Clause out_of_turn(const Puzzle& puzzle, const Rule& rule, const Parts& parts) {
  constexpr int longest_round = 12;
  if (rule.on_banks || parts.present.size() != 1 || !parts.absent.empty() || parts.has_members() ||
      parts.others.size() != 1)
    return {};
  int turn = -1;
  const bool sees_more = any_term(*parts.others[0], [&](const Term& term) {
    if (term.counts == Term::Counts::counter && turn < 0) turn = term.kind;
    return term.counts != Term::Counts::one &&
           (term.counts != Term::Counts::counter || term.kind != turn);
  });
  if (sees_more || turn < 0 || !counts_turns(puzzle, turn)) return {};
  const int round = puzzle.counters[turn].most + 1;
  const Puzzle alone{.kinds = puzzle.kinds, .rules = {rule}};
  const Safety safety(alone, Families(alone));
  std::vector<std::string> barred;
  for (int made = 0; round <= longest_round && made < 3 * round; ++made) {
    std::vector<int> counts(puzzle.kinds.size(), 1);
    counts.resize(counts.size() + turn + 1, made % round);
    if (safety.in_boat({counts, 1, {}})) barred.push_back(std::to_string(made + 1));
  }
  if (barred.empty()) return {};
  return one_of_kind(puzzle.kinds[parts.present[0]]) + " is not allowed on crossings " +
         joined(barred, ", ") + " and so on, repeating every " + std::to_string(round);
}

}  // namespace

std::string crossing_where(const Puzzle& puzzle, const Condition& condition) {
  const Parts parts(condition);
  const std::string who = listed(said(puzzle, parts.present, one_of_kind));
  const Condition* test = parts.comparison();
  if (parts.others.empty() && all_differ(parts.present)) {
    const std::string others = listed(said(puzzle, parts.absent, one_of_kind), "or");
    return (who.empty() ? "without " + others
                        : "with " + who + (others.empty() ? "" : " but not " + others)) +
           " aboard";
  }
  Kinds either;
  for (const Condition& part : condition.parts)
    if (const Parts one(part); one.present.size() == 1 && one.absent.empty() && one.others.empty())
      either.push_back(one.present[0]);
  if (condition.form == Condition::Form::any_of && either.size() == condition.parts.size())
    return "with " + listed(said(puzzle, either, one_of_kind), "or") + " aboard";
  if (left_alone(puzzle, parts)) return "with " + who + " alone aboard";
  if (!test || !who.empty() || test->left != std::vector<Term>{{Term::Counts::everyone}} ||
      test->right.size() != 1 || test->right[0].counts != Term::Counts::one)
    return "of this sort (in the boat, " + condition_in_words(puzzle, condition) + ")";
  constexpr const char* relations[] = {"fewer than ", "at most ",  "exactly ",
                                       "other than ", "at least ", "more than "};
  return "with " +
         (relations[static_cast<int>(test->relation)] + std::to_string(test->right[0].factor)) +
         " aboard";
}

std::int64_t WeightLimit::weight_of(LoadView load) const {
  std::int64_t total = 0;
  for (const Party& party : load) total += weights[party.kind] * party.count;
  return total;
}

std::optional<WeightLimit> weight_limit(const Puzzle& puzzle, const Rule& rule) {
  const Condition* test = ceiling_in(Parts(rule.never));
  if (rule.on_banks || !test) return std::nullopt;
  if (!kinds_in(test->left, 1).empty()) return std::nullopt;  // It only counts heads.
  WeightLimit limit{std::vector<std::int64_t>(puzzle.kinds.size()), test->right[0].factor};
  for (const Term& term : test->left) limit.weights[term.kind] = term.factor;
  return limit;
}

std::optional<std::string> as_commonly_said(const Puzzle& puzzle, const Rule& rule) {
  const Parts parts(rule.never);
  if (const Clause clause = left_together(puzzle, parts))
    return *clause + or_else(puzzle, rule, parts);
  for (const auto form : {outnumbered, left_alone, in_company, without_their_own, with_their_own})
    if (Clause clause = form(puzzle, parts)) return clause;
  if (Clause clause = out_of_turn(puzzle, rule, parts)) return clause;
  return rule.on_banks ? std::nullopt : overweight(puzzle, parts);
}

}  // namespace river
