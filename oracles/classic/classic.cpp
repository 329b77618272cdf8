#include "river/oracles/classic/classic.hpp"

#include <array>
#include <bitset>
#include <string>

namespace river::oracle::classic {
namespace {

enum Traveller { farmer, wolf, goat, cabbage };

using State = unsigned;  // Reads as on the rules page: the farmer is the highest of four bits.

constexpr State start = 0b0000, goal = 0b1111, states = 16;

// Whom the farmer can take along, in the order of sorted loads. Taking himself is rowing alone.
constexpr std::array companions{farmer, wolf, goat, cabbage};

constexpr State bit(int traveller) { return 0b1000U >> traveller; }
constexpr bool is_far(State state, Traveller traveller) { return (state & bit(traveller)) != 0; }

bool safe(State state) {
  const auto together = [&](Traveller a, Traveller b) {
    return is_far(state, a) == is_far(state, b);
  };
  const bool goat_eaten = together(wolf, goat) && !together(goat, farmer);
  const bool cabbage_eaten = together(goat, cabbage) && !together(goat, farmer);
  return !goat_eaten && !cabbage_eaten;
}

State after(State state, Traveller companion) { return state ^ (bit(farmer) | bit(companion)); }

bool legal(State state, Traveller companion) {
  return is_far(state, companion) == is_far(state, farmer) && safe(after(state, companion));
}

Load load_with(Traveller companion) {
  Load load{Party{farmer}};
  if (companion != farmer) load.push_back(Party{companion});
  return load;
}

struct Walks {
  std::bitset<states> reached;
  std::vector<Route> shortest;  // Those that end at the goal.
};

// Tries every walk that repeats no state. A shortest route is one of them.
void walk(State state, std::bitset<states> behind, Route& route, Walks& walks) {
  behind.set(state);
  walks.reached.set(state);
  if (state == goal) {
    std::erase_if(walks.shortest, [&](const Route& other) { return other.size() > route.size(); });
    if (walks.shortest.empty() || walks.shortest.front().size() == route.size()) {
      walks.shortest.push_back(route);
    }
  }
  for (const Traveller companion : companions) {
    if (!legal(state, companion) || behind.test(after(state, companion))) continue;
    route.add(load_with(companion));
    walk(after(state, companion), behind, route, walks);
    route.truncate(route.size() - 1);
  }
}

int count_safe_placements() {
  int count = 0;
  for (State state = 0; state < states; ++state) count += safe(state) ? 1 : 0;
  return count;
}

}  // namespace

Opinion solve() {
  Walks walks;
  Route route;
  walk(start, {}, route, walks);

  Opinion opinion;
  opinion.reachable = std::to_string(walks.reached.count());
  opinion.safe_placements = std::to_string(count_safe_placements());
  opinion.finding = walks.shortest.empty() ? Finding::unreachable : Finding::solved;
  if (walks.shortest.empty()) return opinion;
  opinion.route = walks.shortest.front();
  opinion.minimum = static_cast<Cost>(opinion.route->size());
  opinion.routes = std::to_string(walks.shortest.size());
  opinion.named_routes = opinion.routes;  // There is one of each kind.
  return opinion;
}

std::vector<Load> crossings(const Scene& scene) {
  State state = 0;
  for (const Party& party : scene.far) state |= bit(party.kind);
  if (is_far(state, farmer) != (scene.boat == Bank::far)) return {};
  std::vector<Load> loads;
  for (const Traveller companion : companions) {
    if (legal(state, companion)) loads.push_back(load_with(companion));
  }
  return loads;
}

}  // namespace river::oracle::classic
