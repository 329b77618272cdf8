#include "river/engine/strategy.hpp"

#include <algorithm>

#include "river/puzzle/names.hpp"

namespace river {
namespace {

using Visit = std::function<bool(LoadView)>;

constexpr int guard = 0, ward = 1;

void escort(int guards, int wards, const Visit& visit) {
  const Load one_of_each = {{guard, 0, 1}, {ward, 0, 1}};
  const Load a_guard = {{guard, 0, 1}}, a_ward = {{ward, 0, 1}}, two_guards = {{guard, 0, 2}};
  for (; wards > 0; --guards, --wards) {
    if (!visit(one_of_each) || !visit(a_ward) || !visit(one_of_each)) return;
    if (guards == 2 || !visit(a_guard)) return;
  }
  for (; guards > 2; --guards)
    if (!visit(two_guards) || !visit(a_guard)) return;
  visit(guards == 2 ? two_guards : a_guard);
}

void pairs(int count, bool numbered, const Visit& visit) {
  auto families = [&](int first, int last) {
    if (!numbered) return Load{{guard, 0, last - first + 1}, {ward, 0, last - first + 1}};
    Load load;
    for (int kind : {guard, ward})
      for (int family = first; family <= last; ++family) load.push_back({kind, family, 1});
    return load;
  };
  for (int first = 1; visit(families(first, std::min(first + 1, count))) && first + 1 < count;
       ++first)
    if (!visit(families(first + 1, first + 1))) return;
}

std::string escort_idea(const Puzzle& puzzle) {
  const std::string& one = puzzle.kinds[guard].name;
  return "Send one of each over and the " + puzzle.kinds[ward].name +
         " back, then one of each over and a " + one +
         " back. That moves one of each, and the spare " + one +
         " keeps the near bank safe. Repeat until only " + plural_of(one) +
         " are left, then send two over and one back. Stop as soon as all are across." +
         (puzzle.seats > 2 ? " This uses only two seats, so there may be a shorter route." : "");
}

std::string pairs_idea(const Puzzle& puzzle) {
  return std::string(
             "Send two pairs over and one pair back, until all are across. No pair is ever parted, "
             "so every place is safe.") +
         (puzzle.seats > 4 ? " With 5 seats or more this is not always a shortest route." : "");
}

}  // namespace

void Strategy::each(const Visit& visit) const {
  if (classic.guards > classic.wards) return escort(classic.guards, classic.wards, visit);
  pairs(classic.guards, classic.paired, visit);
}

std::optional<Strategy> strategy_for(const Puzzle& puzzle) {
  const std::optional<Classic> classic = as_classic(puzzle);
  if (!classic) return std::nullopt;
  const Cost guards = classic->guards, wards = classic->wards;
  if (guards > wards && puzzle.seats >= 2)
    return Strategy{"escort-strategy", escort_idea(puzzle), *classic,
                    std::max<Cost>(2 * (guards + wards) - 3, 1),
                    puzzle.seats == 2 || guards + wards <= 2};
  if (guards == wards && guards > 0 && puzzle.seats >= 4)
    return Strategy{"pairs-strategy", pairs_idea(puzzle), *classic,
                    std::max<Cost>(2 * guards - 3, 1), guards <= 2};
  return std::nullopt;
}

}  // namespace river
