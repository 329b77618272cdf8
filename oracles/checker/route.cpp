#include "river/oracles/checker/route.hpp"

namespace river::checker {
namespace {

using Families = std::map<Int, Members>;  // Some members of each family, by its number.

// The kind of a head, and its family if the kind is numbered.
std::pair<const Kind&, Int> read_head(const Puzzle& puzzle, const Field& head) {
  const auto [stem, number] = split_number(head.text());
  for (const Kind& kind : puzzle.kinds) {
    if (kind.name == head.text() && (!kind.numbered || kind.count == 1)) return {kind, 1};
    if (kind.numbered && number >= 1 && number <= kind.count && stem == kind.name + "_")
      return {kind, number};
  }
  head.reject(quote(head.text()) + " is not a passenger");
}

// Reads a load, all of which must be on the boat's bank, and notes in `moved` who of them crosses.
Load board(const Puzzle& puzzle, const Arrangement& from, const Field& heads, Families& moved) {
  const Members at_start = across_at_start(puzzle);
  std::map<int, Int> counts;  // By slot.
  Families sent;
  for (std::size_t i = 0; i < heads.length(); ++i) {
    const Field head = heads.item(i);
    const auto [kind, family] = read_head(puzzle, head);
    bool is_there = false;
    if (kind.numbered) {
      const Members member = 1U << kind.slot;
      const Int here = with_boat(from.boat, at_start ^ moved[family], whole_family(puzzle));
      is_there = (here & member & ~sent[family]) != 0;
      sent[family] |= member;
    } else {
      const Int here = with_boat(from.boat, from.across.counts[kind.slot], kind.count);
      is_there = ++counts[kind.slot] <= here;
    }
    if (!is_there) heads.reject("no " + quote(head.text()) + " is left on the boat's bank");
  }
  Load load;
  for (const auto& [slot, count] : counts) load.push_back({unsigned(slot), 0, count});
  for (const auto& [family, members] : sent) {
    load.push_back({at_start ^ moved[family], members});
    moved[family] ^= members;
  }
  return load;
}

}  // namespace

void check_route(const Puzzle& puzzle, const Field& route, Int minimum, Budget& budget) {
  Arrangement now = start_of(puzzle);
  Families moved;  // Those who are not on the bank where they started.
  Int cost = 0;
  for (std::size_t i = 0; i < route.length(); ++i) {
    budget.spend(1);
    const Field heads = route.item(i);
    Crossing crossing = cross(puzzle, now, board(puzzle, now, heads, moved));
    if (crossing.fault != nullptr) heads.reject(crossing.fault);
    cost += crossing.cost;
    if (cost > minimum) heads.reject("the route now costs more than the minimum");
    now = std::move(crossing.to);
  }
  if (!meets_goal(puzzle, now)) route.reject("it does not end at the goal");
  if (cost != minimum) route.reject("it costs only " + std::to_string(cost));
}

}  // namespace river::checker
