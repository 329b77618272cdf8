#include "river/oracles/bits/search.hpp"

#include <boost/multiprecision/cpp_int.hpp>
#include <limits>
#include <map>
#include <ranges>
#include <unordered_map>

namespace river::oracle::bits {
namespace {

// The heads on the far bank, moved up one bit; the lowest bit is 1 if the boat is there too.
using Arrangement = std::uint32_t;

constexpr Heads far_bank(Arrangement at) { return at >> 1; }
constexpr bool boat_is_far(Arrangement at) { return (at & 1) != 0; }
constexpr Arrangement after_crossing(Arrangement at, Heads load) { return at ^ (load << 1) ^ 1; }

constexpr Cost unseen = std::numeric_limits<Cost>::max();

// How many cheapest routes end somewhere. `named_routes` counts them all. `routes` counts those
// whose every load is the first of its equals: one from each set that differ only in who is who.
struct Tally {
  boost::multiprecision::cpp_int routes, named_routes;
};

class Search {
 public:
  Search(const Puzzle& puzzle, const Roster& roster, const Verdicts& verdicts)
      : puzzle_(puzzle),
        roster_(roster),
        verdicts_(verdicts),
        start_((roster.far_at_start() << 1) | (puzzle.boat_start == Bank::far ? 1 : 0)),
        cost_(2 * verdicts.safe.size(), unseen),
        last_load_(cost_.size()) {}

  // Every crossing costs 1 or more, so an arrangement's tally is complete when its cost comes up.
  Opinion run() {
    cost_[start_] = 0;
    tallies_[start_] = {1, 1};
    queue_[0] = {start_};
    while (!queue_.empty()) {
      const auto cheapest = queue_.extract(queue_.begin());
      for (const Arrangement at : cheapest.mapped()) {
        if (cost_[at] == cheapest.key()) visit(at);  // Else a cheaper way has been found.
      }
    }
    return opinion();
  }

 private:
  void visit(Arrangement at) {
    const Tally tally = std::move(tallies_.extract(at).mapped());
    const Heads far = far_bank(at);
    // Equals start together, so if one placement is reached then all its equals are.
    if (roster_.first_of_equals(far, roster_.everyone())) ++reachable_;
    if (roster_.meets_goal(far)) record_goal(at, tally);
    for_each_load(boat_bank(at), puzzle_.seats, [&](Heads load) {
      if (verdicts_.legal_load[load] && verdicts_.safe[far ^ load]) cross(at, tally, load);
    });
  }

  void record_goal(Arrangement at, const Tally& tally) {
    if (!goal_) goal_ = at;
    if (cost_[at] > cost_[*goal_]) return;
    solving_.routes += tally.routes;
    solving_.named_routes += tally.named_routes;
  }

  void cross(Arrangement at, const Tally& tally, Heads load) {
    const Arrangement next = after_crossing(at, load);
    if (cost_[next] <= cost_[at]) return;
    const Cost cost = cost_[at] + roster_.cost(load);
    if (cost > cost_[next]) return;
    Tally& arriving = tallies_[next];
    if (cost < cost_[next]) {
      cost_[next] = cost;
      last_load_[next] = load;
      arriving = {};
      queue_[cost].push_back(next);
    }
    arriving.named_routes += tally.named_routes;
    if (roster_.first_of_equals(load, boat_bank(at))) arriving.routes += tally.routes;
  }

  Heads boat_bank(Arrangement at) const {
    return boat_is_far(at) ? far_bank(at) : roster_.everyone() ^ far_bank(at);
  }

  Route route_to(Arrangement at) const {
    std::vector<Heads> backwards;
    for (; at != start_; at = after_crossing(at, last_load_[at])) {
      backwards.push_back(last_load_[at]);
    }
    Route route;
    for (const Heads load : std::views::reverse(backwards)) route.add(roster_.to_load(load));
    return route;
  }

  Opinion opinion() const {
    Opinion opinion{.finding = Finding::unreachable, .reachable = std::to_string(reachable_)};
    if (!goal_) return opinion;
    opinion.minimum = cost_[*goal_];
    opinion.route = route_to(*goal_);
    opinion.finding = Finding::over_limit;
    if (puzzle_.limit && cost_[*goal_] > *puzzle_.limit) return opinion;
    opinion.finding = Finding::solved;
    opinion.routes = solving_.routes.str();
    opinion.named_routes = solving_.named_routes.str();
    return opinion;
  }

  const Puzzle& puzzle_;
  const Roster& roster_;
  const Verdicts& verdicts_;
  const Arrangement start_;
  std::vector<Cost> cost_;                          // By arrangement: the cheapest route so far.
  std::vector<Heads> last_load_;                    // By arrangement: the last load of that route.
  std::map<Cost, std::vector<Arrangement>> queue_;  // Without times, breadth-first layers.
  std::unordered_map<Arrangement, Tally> tallies_;  // For the arrangements that wait in the queue.
  std::optional<Arrangement> goal_;                 // The first one visited that meets the goal.
  Tally solving_;
  std::int64_t reachable_ = 0;
};

}  // namespace

Opinion search(const Puzzle& puzzle, const Roster& roster, const Verdicts& verdicts) {
  return Search(puzzle, roster, verdicts).run();
}

}  // namespace river::oracle::bits
