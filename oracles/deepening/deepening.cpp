// Each pass is a depth-first search from the start that spends no more than a bound. The next bound
// is the least cost at which a crossing leads somewhere new. So an arrangement is first
// entered at its cheapest cost, and later passes can drop every dearer way to it.
#include "river/oracles/deepening/deepening.hpp"

#include <boost/multiprecision/cpp_int.hpp>
#include <map>
#include <tuple>

#include "river/oracles/deepening/ferry.hpp"

namespace river::oracle::deepening {
namespace {

constexpr std::size_t effort_per_step = 3;
constexpr std::size_t effort_per_move = 100;
constexpr std::size_t effort_per_stop = 300;

struct Stop;

struct Move {
  Stop* to;
  Cost fare;
};

// What is known of one arrangement.
struct Stop {
  const Scene* scene = nullptr;
  std::optional<Cost> cheapest;            // Set when it is first entered.
  const Stop* before = nullptr;            // Where it was first entered from.
  std::optional<Cost> last_pass;           // The bound of the last pass that went on from it.
  std::optional<std::vector<Move>> moves;  // Listed once, for all passes.
  boost::multiprecision::cpp_int routes;
};

struct SceneOrder {
  bool operator()(const Scene& a, const Scene& b) const {
    return std::tie(a.boat, a.far) < std::tie(b.boat, b.far);
  }
};

Route route_to(const Stop& goal) {
  std::vector<Load> loads;
  for (const Stop* stop = &goal; stop->before; stop = stop->before) {
    const Crowd& now = stop->scene->far;
    const Crowd& then = stop->before->scene->far;
    loads.push_back(stop->scene->boat == Bank::far ? without(now, then) : without(then, now));
  }
  Route route;
  for (; !loads.empty(); loads.pop_back()) route.add(loads.back());
  return route;
}

class Search {
 public:
  explicit Search(const Puzzle& puzzle) : limit_(puzzle.limit), ferry_(puzzle, effort_) {}

  Opinion run() {
    if (!ferry_.safe(ferry_.start())) return {.finding = Finding::unsafe_start, .reachable = "1"};
    enter(stop_at(ferry_.start()), nullptr, 0);
    Cost finished = 0;
    try {
      while (goals_.empty()) {
        const std::optional<Cost> bound = next_bound();
        if (!bound) {
          return {.finding = Finding::unreachable, .reachable = std::to_string(entered_.size())};
        }
        pass(*bound);
        finished = *bound;
      }
    } catch (const GaveUp& reason) {
      if (finished == 0) throw;
      return {.finding = Finding::none_within_bound, .bound = finished, .note = reason.note};
    }
    return success();
  }

 private:
  // The least cost of getting anywhere new; none if no crossing leads anywhere new.
  std::optional<Cost> next_bound() {
    std::optional<Cost> least;
    for (Stop* stop : entered_) {
      for (const Move& move : moves_from(*stop)) {
        const Cost cost = *stop->cheapest + move.fare;
        if (!move.to->cheapest && (!least || cost < *least)) least = cost;
      }
    }
    return least;
  }

  void pass(Cost bound) {
    std::vector<Stop*> stack{entered_.front()};
    while (!stack.empty()) {
      Stop& stop = *stack.back();
      stack.pop_back();
      if (stop.cheapest == bound || stop.last_pass == bound) continue;
      stop.last_pass = bound;
      for (const Move& move : moves_from(stop)) {
        const Cost cost = *stop.cheapest + move.fare;
        if (cost > bound) continue;
        if (!move.to->cheapest) enter(*move.to, &stop, cost);
        if (move.to->cheapest == cost) stack.push_back(move.to);
      }
    }
  }

  void enter(Stop& stop, const Stop* before, Cost cost) {
    stop.cheapest = cost;
    stop.before = before;
    entered_.push_back(&stop);
    if (ferry_.meets_goal(*stop.scene)) goals_.push_back(&stop);
  }

  Stop& stop_at(const Scene& scene) {
    const auto [entry, is_new] = stops_.try_emplace(scene);
    if (is_new) effort_.spend(effort_per_stop + sizeof(Party) * scene.far.size());
    entry->second.scene = &entry->first;
    return entry->second;
  }

  const std::vector<Move>& moves_from(Stop& stop) {
    if (!stop.moves) {
      stop.moves.emplace();
      ferry_.each_crossing(*stop.scene, [&](const Load& load, const Scene& after) {
        effort_.spend(effort_per_move + sizeof(Party) * after.far.size());
        stop.moves->push_back({&stop_at(after), ferry_.fare(load)});
      });
    }
    effort_.spend(effort_per_step * (1 + stop.moves->size()));
    return *stop.moves;
  }

  Opinion success() {
    Opinion opinion{.minimum = goals_.front()->cheapest, .route = route_to(*goals_.front())};
    opinion.finding = limit_ && *opinion.minimum > *limit_ ? Finding::over_limit : Finding::solved;
    if (opinion.finding == Finding::solved) opinion.routes = count_routes().str();
    return opinion;
  }

  // A cheapest route reaches each of its stops at the cheapest cost of that stop.
  boost::multiprecision::cpp_int count_routes() {
    entered_.front()->routes = 1;
    for (const Stop* stop : entered_) {
      if (!stop->moves) continue;  // The last pass entered it, so it leads only past the minimum.
      for (const Move& move : *stop->moves) {
        if (move.to->cheapest == *stop->cheapest + move.fare) move.to->routes += stop->routes;
      }
    }
    boost::multiprecision::cpp_int routes;
    for (const Stop* goal : goals_) routes += goal->routes;
    return routes;
  }

  std::optional<Cost> limit_;
  Effort effort_;
  Ferry ferry_;
  std::map<Scene, Stop, SceneOrder> stops_;
  std::vector<Stop*> entered_;  // In order of cost, from the start.
  std::vector<const Stop*> goals_;
};

}  // namespace

Opinion solve(const Puzzle& puzzle) {
  try {
    return Search(puzzle).run();
  } catch (const GaveUp& reason) {
    return {.finding = Finding::too_big, .note = reason.note};
  }
}

std::optional<std::vector<Load>> crossings(const Puzzle& puzzle, const Scene& scene) {
  try {
    Effort effort;
    std::vector<Load> loads;
    Ferry(puzzle, effort).each_crossing(scene, [&](const Load& load, const Scene&) {
      effort.spend(effort_per_move + sizeof(Party) * load.size());
      loads.push_back(load);
    });
    return loads;
  } catch (const GaveUp&) {
    return std::nullopt;
  }
}

}  // namespace river::oracle::deepening
