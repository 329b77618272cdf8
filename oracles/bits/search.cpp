#include "river/oracles/bits/search.hpp"

#include <boost/multiprecision/cpp_int.hpp>
#include <limits>
#include <map>
#include <ranges>
#include <unordered_map>

namespace river::oracle::bits {
namespace {

// The heads on the far bank, moved up one bit; the lowest bit is 1 if the boat is there too.
using State = std::uint32_t;

constexpr Heads far_bank(State state) { return state >> 1; }
constexpr bool boat_is_far(State state) { return (state & 1) != 0; }
constexpr State after_crossing(State state, Heads load) { return state ^ (load << 1) ^ 1; }

constexpr Cost unseen = std::numeric_limits<Cost>::max();

// How many cheapest routes end somewhere. `named` counts them all. `plain` counts those whose every
// load is the first of its equals, and so one from each set that differ only in who is who.
struct Tally {
  boost::multiprecision::cpp_int plain, named;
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

  // Every crossing costs 1 or more, so a state's tally is complete when its cost comes up.
  Opinion run() {
    cost_[start_] = 0;
    tallies_[start_] = {1, 1};
    queue_[0] = {start_};
    while (!queue_.empty()) {
      const auto cheapest = queue_.extract(queue_.begin());
      for (const State state : cheapest.mapped()) {
        if (cost_[state] == cheapest.key()) visit(state);  // Else a cheaper way has been found.
      }
    }
    return opinion();
  }

 private:
  void visit(State state) {
    const Tally tally = std::move(tallies_.extract(state).mapped());
    const Heads far = far_bank(state);
    // Equals start together, so if one placement is reached then all its equals are.
    if (roster_.first_of_equals(far, roster_.everyone())) ++reachable_;
    if (roster_.meets_goal(far)) record_goal(state, tally);
    for_each_load(boat_bank(state), puzzle_.seats, [&](Heads load) {
      if (verdicts_.sails[load] && verdicts_.safe[far ^ load]) cross(state, tally, load);
    });
  }

  void record_goal(State state, const Tally& tally) {
    if (!goal_) goal_ = state;
    if (cost_[state] > cost_[*goal_]) return;
    solving_.plain += tally.plain;
    solving_.named += tally.named;
  }

  void cross(State state, const Tally& tally, Heads load) {
    const State next = after_crossing(state, load);
    if (cost_[next] <= cost_[state]) return;
    const Cost cost = cost_[state] + roster_.cost(load);
    if (cost > cost_[next]) return;
    Tally& arriving = tallies_[next];
    if (cost < cost_[next]) {
      cost_[next] = cost;
      last_load_[next] = load;
      arriving = {};
      queue_[cost].push_back(next);
    }
    arriving.named += tally.named;
    if (roster_.first_of_equals(load, boat_bank(state))) arriving.plain += tally.plain;
  }

  Heads boat_bank(State state) const {
    return boat_is_far(state) ? far_bank(state) : roster_.everyone() ^ far_bank(state);
  }

  Route route_to(State state) const {
    std::vector<Heads> backwards;
    for (; state != start_; state = after_crossing(state, last_load_[state])) {
      backwards.push_back(last_load_[state]);
    }
    Route route;
    for (const Heads load : std::views::reverse(backwards)) route.add(roster_.to_load(load));
    return route;
  }

  Opinion opinion() const {
    Opinion opinion;
    opinion.reachable = std::to_string(reachable_);
    opinion.finding = Finding::unreachable;
    if (!goal_) return opinion;
    opinion.minimum = cost_[*goal_];
    opinion.route = route_to(*goal_);
    opinion.finding = Finding::over_limit;
    if (puzzle_.limit && cost_[*goal_] > *puzzle_.limit) return opinion;
    opinion.finding = Finding::solved;
    opinion.routes = solving_.plain.str();
    opinion.named_routes = solving_.named.str();
    return opinion;
  }

  const Puzzle& puzzle_;
  const Roster& roster_;
  const Verdicts& verdicts_;
  const State start_;
  std::vector<Cost> cost_;                    // By state: the cheapest route so far.
  std::vector<Heads> last_load_;              // By state: the last load of that route.
  std::map<Cost, std::vector<State>> queue_;  // Without times, the layers of breadth-first search.
  std::unordered_map<State, Tally> tallies_;  // For the states that wait in the queue.
  std::optional<State> goal_;                 // The first state visited that meets the goal.
  Tally solving_;
  std::int64_t reachable_ = 0;
};

}  // namespace

Opinion search(const Puzzle& puzzle, const Roster& roster, const Verdicts& verdicts) {
  return Search(puzzle, roster, verdicts).run();
}

}  // namespace river::oracle::bits
