#include "river/engine/search/packed_moves.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "river/puzzle/condition.hpp"
#include "river/puzzle/traits.hpp"

namespace river::search {
namespace {

constexpr std::size_t most_loads = 20'000, most_tests = 200, batch_size = 64;

// Sums stay within this, so that a range with no end can be shifted without overflow.
constexpr std::int64_t largest_sum = std::int64_t{1} << 59, no_end = std::int64_t{1} << 61;

bool has_small_sums(const Puzzle& puzzle, const Safety::Test& test) {
  double most = std::abs(static_cast<double>(test.constant));
  for (const Kind& kind : puzzle.kinds)
    most += std::abs(static_cast<double>(test.per_head)) * kind.count;
  for (const Safety::Weight& weight : test.kinds)
    most += std::abs(static_cast<double>(weight.factor)) * puzzle.kinds[weight.of].count;
  return most < static_cast<double>(largest_sum);
}

}  // namespace

std::optional<PackedMoves> PackedMoves::of(const Space& space, Meter& meter) {
  const std::vector<Safety::Test>& tests = space.safety().tests();
  if (!space.symmetry() || space.always_prunes() || !banks_are_alike(space.puzzle()) ||
      std::ranges::any_of(space.puzzle().rules,
                          [](const Rule& rule) { return sees_counter(rule.never); }) ||
      !space.families().kinds.empty() || space.layout().words() > 1 || tests.size() > most_tests)
    return std::nullopt;
  // Only these are packed. The tests of a counter's `when` may weigh counters as well as kinds.
  for (const Safety::Entry& rule : space.safety().bank_rules())
    for (int t = rule.first_test; t >= rule.last_test; --t)
      if (!has_small_sums(space.puzzle(), tests[t])) return std::nullopt;
  PackedMoves quick(space, meter);
  if (!quick.list_loads(0, space.puzzle().seats, {Layout::boat_is_far, 1}, false))
    return std::nullopt;
  for (std::span<const Packed> rest = quick.loads_; !rest.empty();) {
    quick.batches_.push_back(quick.batch_of(rest.first(std::min(batch_size, rest.size()))));
    rest = rest.subspan(quick.batches_.back().size);
  }
  return quick;
}

PackedMoves::PackedMoves(const Space& space, Meter& meter)
    : space_(space),
      meter_(meter),
      waiting_(space.safety().tests().size() - Safety::fails),
      loads_left_to_try_(most_loads) {
  for (const Kind& kind : space.puzzle().kinds) {
    const Layout::Slot slot = space.layout().slot_of(static_cast<int>(slots_.size()));
    slots_.push_back(slot);
    slot.add(&everyone_, kind.count);
    if (kind.goal) slot.add(&goal_slots_, slot.mask);
    if (kind.goal == Bank::far) slot.add(&goal_, kind.count);
  }
  if (space.puzzle().boat_goal) goal_slots_ |= Layout::boat_is_far;
  if (space.puzzle().boat_goal == Bank::far) goal_ |= Layout::boat_is_far;
}

// Lists the loads that may sail, fullest first. Returns false if there are too many to try.
bool PackedMoves::list_loads(std::size_t k, int seats, Packed load, bool rower) {
  const Puzzle& puzzle = space_.puzzle();
  if (k == puzzle.kinds.size() || seats == 0) {
    std::vector<int> counts(slots_.size());
    for (std::size_t i = 0; i < k; ++i) counts[i] = slots_[i].read(load.step);
    if (rower && !space_.safety().in_boat({counts, puzzle.seats - seats, {}}))
      loads_.push_back(load);
    return --loads_left_to_try_ > 0;
  }
  const Kind& kind = puzzle.kinds[k];
  for (int count = std::min(seats, kind.count); count > 0; --count) {
    Packed more{load.step, std::max(load.cost, kind.time.value_or(1))};
    slots_[k].add(&more.step, count);
    if (!list_loads(k + 1, seats - count, more, rower || kind.rows)) return false;
  }
  return list_loads(k + 1, seats, load, rower);
}

PackedMoves::Batch PackedMoves::batch_of(std::span<const Packed> loads) const {
  auto sieve_by = [&](const Sum& sum) {
    std::vector<std::int64_t> values;
    for (const Packed& load : loads) values.push_back(sum.of(load.step));
    return Sieve(values);
  };
  Batch batch{loads.size()};
  for (const Layout::Slot& slot : slots_) batch.supplies.push_back({slot, sieve_by({{{slot, 1}}})});

  for (const Safety::Entry& rule : space_.safety().bank_rules()) {
    for (int t = rule.first_test; t >= rule.last_test; --t) {
      const Safety::Test& test = space_.safety().tests()[t];
      Sum sum;
      for (const Safety::Weight& kind : test.kinds)
        sum.terms.push_back({slots_[kind.of], kind.factor});
      for (const Layout::Slot& slot : slots_)
        if (test.per_head != 0) sum.terms.push_back({slot, test.per_head});
      const std::int64_t all = sum.of(everyone_);
      const std::int64_t low = std::max(test.low, -no_end) - test.constant;
      const std::int64_t high = std::min(test.high, no_end) - test.constant;
      batch.gates.push_back({sum,
                             sieve_by(sum),
                             {low, high},
                             {all - high, all - low},
                             t,
                             test.inside,
                             test.outside,
                             t == rule.first_test});
    }
  }
  return batch;
}

// Sends the set of loads down each rule's chain of tests. It splits where they differ.
LoadSet PackedMoves::legal_loads(const Batch& batch, Word here) {
  LoadSet present = ~LoadSet{0};
  for (const Supply& supply : batch.supplies)
    present &= supply.aboard.at_most(supply.kind.read(here));

  Waiting* const at = waiting_.data() - Safety::fails;
  at[Safety::holds] = {};
  for (const Gate& gate : batch.gates) {
    const Waiting among =
        gate.starts_rule ? Waiting{present, present} : std::exchange(at[gate.test], {});
    const std::int64_t before = gate.sum.of(here);
    auto leaving = [&](Gate::Range range) {
      return gate.aboard.at_most(before - range.low) &
             ~gate.aboard.at_most(before - range.high - 1);
    };
    const Waiting inside{among.here & leaving(gate.here), among.there & leaving(gate.there)};
    at[gate.inside].here |= inside.here;
    at[gate.inside].there |= inside.there;
    at[gate.outside].here |= among.here ^ inside.here;
    at[gate.outside].there |= among.there ^ inside.there;
  }
  return present & ~(at[Safety::holds].here | at[Safety::holds].there);
}

}  // namespace river::search
