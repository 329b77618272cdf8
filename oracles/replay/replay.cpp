#include "river/oracles/replay/replay.hpp"

#include <algorithm>
#include <vector>

#include "river/oracles/replay/queues.hpp"
#include "river/oracles/replay/whereabouts.hpp"

namespace river::oracle::replay {
namespace {

using End = Outcome::End;

constexpr std::int64_t work_per_insertion = 50;

bool calls_by_number(const Party& party) { return party.number != 0 && party.count > 0; }

class Replay {
 public:
  Replay(const Puzzle& puzzle, const Route& route)
      : puzzle_(puzzle),
        route_(route),
        whereabouts_(puzzle),
        queues_(puzzle, route, whereabouts_),
        boat_(puzzle.boat_start),
        asked_(puzzle.kinds.size()) {}

  Outcome run(std::span<const std::optional<Bank>> toward) {
    const std::int64_t bank_work = 2 * whereabouts_.work_to_judge(Place::near);
    const std::int64_t crossing_work = bank_work + whereabouts_.work_to_judge(Place::boat);
    if (!afford(bank_work)) return {End::too_big};
    if (!banks_safe()) return {End::refused, 0, 1, "unsafe_start"};
    for (std::size_t step = 0; step < route_.size(); ++step) {
      if (!afford(crossing_work + std::ssize(aboard_))) return {End::too_big, cost_};
      const char* code = cross(route_[step], step < toward.size() ? toward[step] : std::nullopt);
      if (code) return {End::refused, cost_, step + 1, code};
    }
    return {whereabouts_.meets_goal() ? End::solved : End::incomplete, cost_};
  }

 private:
  struct Passenger {
    int kind;
    Head head;
  };

  // Makes the crossing, or returns the code that refuses it.
  const char* cross(LoadView load, std::optional<Bank> toward) {
    if (!std::ranges::all_of(load, [&](const Party& party) { return known(party); })) {
      return "unknown_passenger";
    }
    const std::int64_t heads = tally(load);
    if (repeats(load)) return "repeated_passenger";
    if (heads == 0) return "empty_boat";
    if (toward == boat_) return "wrong_direction";
    if (!at_hand(load)) return "wrong_bank";
    if (heads > puzzle_.seats) return "over_capacity";
    board(load);
    if (!has_rower()) return "no_rower";
    if (!whereabouts_.safe(Place::boat)) return "unsafe_boat";
    land();
    if (!banks_safe()) return "unsafe_bank";
    const Cost cost = cost_ + crossing_cost();
    if (puzzle_.limit && cost > *puzzle_.limit) return "over_limit";
    cost_ = cost;
    return nullptr;
  }

  bool known(const Party& party) const {
    if (party.kind < 0 || party.kind >= std::ssize(puzzle_.kinds) || party.count < 0) return false;
    const Kind& kind = puzzle_.kinds[party.kind];
    if (party.number == 0) return !kind.numbered || kind.count < 2;
    return party.number >= 1 && party.number <= kind.count;
  }

  // Notes how many the load asks for of each of its kinds, and returns the total.
  std::int64_t tally(LoadView load) {
    std::int64_t heads = 0;
    for (const Party& party : load) asked_[party.kind] = 0;
    for (const Party& party : load) {
      asked_[party.kind] += party.count;
      heads += party.count;
    }
    return heads;
  }

  bool repeats(LoadView load) {
    called_.clear();
    for (const Party& party : load) {
      if (asked_[party.kind] > puzzle_.kinds[party.kind].count) return true;
      if (!calls_by_number(party)) continue;
      if (party.count > 1) return true;
      called_.push_back(whereabouts_.member(party.kind, party.number));
    }
    std::ranges::sort(called_);
    return std::ranges::adjacent_find(called_) != called_.end();
  }

  bool at_hand(LoadView load) const {
    const Place here = as_place(boat_);
    return std::ranges::all_of(load, [&](const Party& party) {
      if (asked_[party.kind] > whereabouts_.count(party.kind, here)) return false;
      return !calls_by_number(party) ||
             whereabouts_.place_of(whereabouts_.member(party.kind, party.number)) == here;
    });
  }

  // Those called by number board first, so that none of them is taken for an unnumbered head.
  void board(LoadView load) {
    aboard_.clear();
    for (const Party& party : load) {
      if (!calls_by_number(party)) continue;
      aboard_.push_back({party.kind, whereabouts_.member(party.kind, party.number)});
      queues_.call(party.kind, aboard_.back().head, boat_);
    }
    for (const Party& party : load) {
      if (party.number != 0) continue;
      for (int i = 0; i < party.count; ++i) {
        aboard_.push_back({party.kind, queues_.take_first(party.kind, boat_)});
      }
    }
    for (const auto& [kind, head] : aboard_) whereabouts_.move(kind, head, Place::boat);
  }

  void land() {
    boat_ = opposite(boat_);
    for (const auto& [kind, head] : aboard_) {
      whereabouts_.move(kind, head, as_place(boat_));
      queues_.join(kind, head, boat_);
    }
  }

  bool has_rower() const {
    return std::ranges::any_of(aboard_,
                               [&](const Passenger& one) { return puzzle_.kinds[one.kind].rows; });
  }

  Cost crossing_cost() const {
    if (!puzzle_.timed()) return 1;
    Cost slowest = 0;
    for (const Passenger& one : aboard_) slowest = std::max(slowest, *puzzle_.kinds[one.kind].time);
    return slowest;
  }

  bool banks_safe() const {
    return whereabouts_.safe(Place::near) && whereabouts_.safe(Place::far);
  }

  bool afford(std::int64_t work) {
    work_ += work;
    return work_ + work_per_insertion * queues_.insertions() <= most_work;
  }

  const Puzzle& puzzle_;
  const Route& route_;
  Whereabouts whereabouts_;
  Queues queues_;
  Bank boat_;
  Cost cost_ = 0;
  std::int64_t work_ = 0;
  std::vector<std::int64_t> asked_;  // By kind; it holds only for the kinds in the present load.
  std::vector<Head> called_;
  std::vector<Passenger> aboard_;  // In the latest crossing.
};

}  // namespace

Outcome check(const Puzzle& puzzle, const Route& route,
              std::span<const std::optional<Bank>> toward) {
  std::int64_t total = 0;
  for (const Kind& kind : puzzle.kinds) total += kind.count;
  if (total > most_people) return {End::too_big};
  return Replay(puzzle, route).run(toward);
}

}  // namespace river::oracle::replay
