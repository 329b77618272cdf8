#include "river/oracles/checker/labels.hpp"

#include <algorithm>

namespace river::checker {
namespace {

using std::to_string;

Arrangement read_arrangement(const Puzzle& puzzle, const Field& row) {
  Arrangement arrangement{static_cast<int>(row.item(1).number(near, far))};
  const Field counts = row.item(2), cohorts = row.item(3);
  counts.length(puzzle.interchangeable_kinds, puzzle.interchangeable_kinds);
  for (const Kind& kind : puzzle.kinds)
    if (!kind.numbered)
      arrangement.across.counts.push_back(counts.item(kind.slot).number(0, kind.count));
  Int families = 0;
  for (std::size_t i = 0; i < cohorts.length(); ++i) {
    const Field cohort = cohorts.item(i);
    cohort.length(2, 2);
    const auto members = static_cast<Members>(cohort.item(0).number(0, whole_family(puzzle)));
    const Int size = cohort.item(1).number(1, puzzle.families);
    if (!arrangement.across.cohorts.emplace(members, size).second)
      cohort.refuse("an earlier cohort has the same members");
    families += size;
  }
  if (families != puzzle.families)
    cohorts.refuse("the sizes must add up to " + to_string(puzzle.families));
  return arrangement;
}

// As a row would have it, after the label.
std::string written(const Arrangement& arrangement) {
  return Json::array({arrangement.boat, arrangement.across.counts, arrangement.across.cohorts})
      .dump();
}

// How many choices of families make up the load.
Big ways_to_pick(const Arrangement& from, const Load& load, Budget& budget) {
  Big ways = 1;
  std::map<Members, Int> left = from.across.cohorts;
  for (const auto& [source, sent, times] : load) {
    if (sent == 0) continue;
    budget.spend(times);
    for (Int i = 1; i <= times; ++i) ways = ways * left[source]-- / i;
  }
  return ways;
}

}  // namespace

Labels::Labels(const Puzzle& puzzle, Field list, Int bound, Budget& budget)
    : puzzle_(puzzle), list_(std::move(list)), bound_(bound), budget_(budget) {
  for (std::size_t i = 0; i < list_.length(); ++i) {
    const Field row = list_.item(i);
    row.length(4, 4);
    const Int label = row.item(0).number(0, highest_cost);
    if (label >= bound) row.reject("the label is not below the bound");
    const auto [entry, is_new] = rows_.emplace(read_arrangement(puzzle, row), Row{label, i});
    if (!is_new) row.reject("the same arrangement as row " + to_string(entry->second.index));
    in_order_.push_back(&*entry);
  }
  std::ranges::stable_sort(in_order_, {}, [](const Entry* entry) { return entry->second.label; });
}

void Labels::check() {
  const auto start = rows_.find(start_of(puzzle_));
  if ((start == rows_.end() ? bound_ : start->second.label) != 0)
    list_.reject("the start does not have label 0");
  for (Entry* entry : in_order_) {
    const Arrangement& from = entry->first;
    Row& row = entry->second;
    if (meets_goal(puzzle_, from)) list_.item(row.index).reject("it meets the goal");
    each_load(puzzle_, from, budget_, [&](const Load& load) { check_load(from, row, load); });
    Big().swap(row.paths);  // It may be huge, and has been passed on.
  }
}

// The check passes on whatever paths the start has: none, unless it is given the empty one here.
Big Labels::check_and_count() {
  const Arrangement start = start_of(puzzle_);
  if (rows_.contains(start)) rows_.at(start).paths = 1;
  check();
  return meets_goal(puzzle_, start) ? 1 : routes_;
}

void Labels::check_load(const Arrangement& from, const Row& row, const Load& load) {
  const Crossing crossing = cross(puzzle_, from, load);
  if (crossing.fault != nullptr) return;
  const auto next = rows_.find(crossing.to);
  const bool listed = next != rows_.end();
  const Int label = listed ? next->second.label : bound_;
  if (label > row.label + crossing.cost)
    list_.item(row.index).reject("from label " + to_string(row.label) + ", a crossing that costs " +
                                 to_string(crossing.cost) + " leads to " + written(crossing.to) +
                                 ", which " +
                                 (listed ? "has label " + to_string(label) : "is not listed"));
  if (label < row.label + crossing.cost || row.paths == 0) return;
  if (listed || meets_goal(puzzle_, crossing.to))
    (listed ? next->second.paths : routes_) += row.paths * ways_to_pick(from, load, budget_);
}

}  // namespace river::checker
