#include "river/engine/search/quick.hpp"

#include <algorithm>

namespace river::search {
namespace {

constexpr std::size_t most_loads_listed = 50'000;

}  // namespace

std::optional<Quick> Quick::of(const Space& space, Meter& meter) {
  if (!space.symmetry() || !space.families().kinds.empty() || space.layout().words() > 1)
    return std::nullopt;
  Quick quick(space, meter);
  if (!quick.list_loads(0, space.puzzle().seats, {0, 1}, false)) return std::nullopt;
  return quick;
}

Quick::Quick(const Space& space, Meter& meter)
    : space_(space), meter_(meter), counts_(space.puzzle().kinds.size()) {
  for (const Kind& kind : space.puzzle().kinds) {
    const Layout::Slot slot = space.layout().slot_of(static_cast<int>(slots_.size()));
    slots_.push_back(slot);
    slot.add(&everyone_, kind.count);
    slot.add(&spare_bits_, slot.mask + 1);
    if (kind.goal) slot.add(&goal_slots_, slot.mask);
    if (kind.goal == Bank::far) slot.add(&goal_, kind.count);
  }
}

// Lists the loads in the order that Space makes them. Returns false if they are too many.
bool Quick::list_loads(std::size_t k, int seats, Packed load, bool rower) {
  const Puzzle& puzzle = space_.puzzle();
  if (k == puzzle.kinds.size()) {
    if (rower && !space_.safety().in_boat({counts_, puzzle.seats - seats, {}}))
      loads_.push_back(load);
    return ++loads_tried_ <= most_loads_listed;
  }
  const Kind& kind = puzzle.kinds[k];
  for (int count = std::min(seats, kind.count); count > 0; --count) {
    Packed more{load.heads, std::max(load.cost, kind.time.value_or(1))};
    slots_[k].add(&more.heads, count);
    counts_[k] = count;
    if (!list_loads(k + 1, seats - count, more, rower || kind.rows)) return false;
  }
  counts_[k] = 0;
  return list_loads(k + 1, seats, load, rower);
}

}  // namespace river::search
