#include "river/engine/search/quick.hpp"

#include <algorithm>
#include <utility>

namespace river::search {
namespace {

constexpr std::size_t most_loads = 20'000, most_tests = 200, batch_size = 64;

}  // namespace

std::optional<Quick> Quick::of(const Space& space, Meter& meter) {
  if (!space.symmetry() || !space.families().kinds.empty() || space.layout().words() > 1 ||
      space.safety().tests().size() > most_tests)
    return std::nullopt;
  Quick quick(space, meter);
  std::vector<Packed> loads;
  if (!quick.list_loads(0, space.puzzle().seats, {Layout::boat_is_far, 1}, false, loads))
    return std::nullopt;
  for (std::size_t first = 0; first < loads.size(); first += batch_size)
    quick.add_batch(
        {loads.data() + first, loads.data() + std::min(first + batch_size, loads.size())});
  quick.work_a_step_ = loads.size() + 1;
  return quick;
}

Quick::Quick(const Space& space, Meter& meter)
    : space_(space), meter_(meter), loads_left_to_try_(most_loads) {
  for (const Kind& kind : space.puzzle().kinds) {
    const Layout::Slot slot = space.layout().slot_of(static_cast<int>(slots_.size()));
    slots_.push_back(slot);
    slot.add(&everyone_, kind.count);
    if (kind.goal) slot.add(&goal_slots_, slot.mask);
    if (kind.goal == Bank::far) slot.add(&goal_, kind.count);
  }
  here_.counts.resize(slots_.size());
  there_ = {here_.counts, 0, true};
}

// Lists the loads that may sail, fullest first. Returns false if there are too many to try.
bool Quick::list_loads(std::size_t k, int seats, Packed load, bool rower,
                       std::vector<Packed>& loads) {
  const Puzzle& puzzle = space_.puzzle();
  if (k == puzzle.kinds.size() || seats == 0) {
    unpack(load.step, here_);
    if (rower && !space_.safety().in_boat({here_.counts, here_.heads, {}})) loads.push_back(load);
    return --loads_left_to_try_ > 0;
  }
  const Kind& kind = puzzle.kinds[k];
  for (int count = std::min(seats, kind.count); count > 0; --count) {
    Packed more{load.step, std::max(load.cost, kind.time.value_or(1))};
    slots_[k].add(&more.step, count);
    if (!list_loads(k + 1, seats - count, more, rower || kind.rows, loads)) return false;
  }
  return list_loads(k + 1, seats, load, rower, loads);
}

void Quick::add_batch(std::vector<Packed> loads) {
  const std::vector<Safety::Test>& tests = space_.safety().tests();
  std::vector<std::vector<std::int64_t>> counts(slots_.size()), sums(tests.size());
  for (const Packed& load : loads) {
    unpack(load.step, here_);
    for (std::size_t k = 0; k < counts.size(); ++k) counts[k].push_back(here_.counts[k]);
    for (std::size_t t = 0; t < sums.size(); ++t)
      sums[t].push_back(tests[t].sum(here_.counts, here_.heads) - tests[t].constant);
  }
  Batch batch{std::move(loads)};
  for (const auto& values : counts) batch.by_kind.emplace_back(values);
  for (const auto& values : sums) batch.by_test.emplace_back(values);
  batches_.push_back(std::move(batch));
}

void Quick::unpack(Word heads, Side& side) const {
  int sum = 0;
  int* count = side.counts.data();
  for (const Layout::Slot& slot : slots_)
    sum += * count++ = static_cast<int>(heads >> slot.shift & slot.mask);
  side.heads = sum;
}

void Quick::look_at(Word key) {
  meter_.work(work_a_step_);
  const bool far = key & Layout::boat_is_far;
  unpack(key, far ? here_ : there_);
  unpack(everyone_ - (key & ~Layout::boat_is_far), far ? there_ : here_);
}

LoadSet Quick::legal_loads(const Batch& batch) const {
  LoadSet legal = ~LoadSet{0};
  const int* count = here_.counts.data();
  for (const Sieve& kind : batch.by_kind) legal &= kind.at_most(*count++);
  for (const Safety::Entry& rule : space_.safety().bank_rules()) {
    legal ^= breaking(batch, here_, rule.first_test, legal);
    legal ^= breaking(batch, there_, rule.first_test, legal);
  }
  return legal;
}

// Follows a rule's chain of tests with a set of loads, which splits where they differ.
LoadSet Quick::breaking(const Batch& batch, const Side& side, int next, LoadSet among) const {
  LoadSet broken = 0;
  while (next >= 0 && among != 0) {
    const Safety::Test& test = space_.safety().tests()[next];
    const std::int64_t before = test.sum(side.counts, side.heads);
    auto ending_at_most = [&](std::int64_t bound) {
      const Sieve& aboard = batch.by_test[next];
      return side.gains ? aboard.at_most(bound - before) : ~aboard.at_most(before - bound - 1);
    };
    LoadSet inside = among;
    if (test.high != INT64_MAX) inside &= ending_at_most(test.high);
    if (test.low != INT64_MIN) inside &= ~ending_at_most(test.low - 1);
    if (inside != among && test.outside != Safety::fails)
      broken |= breaking(batch, side, test.outside, among ^ inside);
    next = test.inside;
    among = inside;
  }
  return next == Safety::holds ? broken | among : broken;
}

}  // namespace river::search
