// The estimate by hand, and that each short cut does cut the work short.
#include "river/engine/cadical/cadical.hpp"
#include "river/engine/search/estimate.hpp"
#include "river/engine/search/regular.hpp"
#include "river/engine/search/unrolled.hpp"
#include "river/puzzle/catalogue.hpp"
#include "river/puzzle/json.hpp"
#include "river/puzzle/load.hpp"
#include "river/tests/support/catch.hpp"

using namespace river;

namespace {

Cost estimate(const Puzzle& puzzle, Bank boat, const std::vector<int>& far) {
  return search::Estimate(puzzle).at(boat, far).cost;
}

Puzzle weighed(const std::vector<int>& weights, const std::string& limit, int seats = 99) {
  Json file = {{"boat", {{"seats", seats}}}};
  std::string sum;
  for (const int weight : weights) {
    const std::string name = "p" + std::to_string(file["passengers"].size()) + "x";
    file["passengers"].push_back({{"name", name}});
    sum += (sum.empty() ? "" : " + ") + std::to_string(weight) + "*" + name;
  }
  file["rules"].push_back({{"never", sum + limit}, {"where", "boat"}});
  return load_puzzle(file.dump());
}

// One of each pair must go in the first load.
Puzzle feuds(int pairs, int seats) {
  Json file = {{"boat", {{"seats", seats}}}, {"passengers", {{{"name", "man"}}}}};
  for (int i = 0; i < pairs; ++i) {
    const std::string one = "a" + std::to_string(i) + "x", other = "b" + std::to_string(i) + "x";
    for (const std::string& name : {one, other})
      file["passengers"].push_back({{"name", name}, {"rows", false}});
    file["rules"].push_back({{"never", one + " and " + other + " and not man"}});
  }
  return load_puzzle(file.dump());
}

Solution cheaply(const Puzzle& puzzle, ShortCuts cuts = {}) {
  return solve(puzzle, {.count = false,
                        .budget = {.work = 3'000'000, .new_sat_solver = new_cadical},
                        .short_cuts = cuts});
}

}  // namespace

TEST_CASE("the estimate is what the manual defines") {
  const Puzzle bridge = catalogue_puzzle("bridge");
  CHECK(estimate(bridge, Bank::near, {0, 0, 0, 0}) == 10 + 2 + 2);
  CHECK(estimate(bridge, Bank::far, {1, 1, 0, 0}) == 10 + 2);
  CHECK(estimate(bridge, Bank::near, {0, 1, 1, 0}) == 10);
  CHECK(estimate(bridge, Bank::far, {1, 1, 1, 1}) == 0);
  CHECK(estimate(catalogue_puzzle("bridge:times=7-7-7-8"), Bank::near, {0, 0, 0, 0}) ==
        3 * 7 + 2 * 7);

  // Six heads take nine crossings over each leg of a line, and a leg that joins the banks is one
  // cut.
  const std::vector<int> unmoved(4);
  CHECK(estimate(catalogue_puzzle("missionaries:island=line"), Bank::near, unmoved) == 9 + 9);
  CHECK(estimate(catalogue_puzzle("missionaries:island=line"), land_at(2), {0, 0, 3, 3}) == 9);
  CHECK(estimate(catalogue_puzzle("missionaries:island=any"), Bank::near, unmoved) == 9);

  // Each round trip gains at most the limit less 10.
  const std::vector<int> weights = {10, 45, 45, 45, 45}, none(5);
  CHECK(estimate(weighed(weights, " > 100"), Bank::near, none) == 3);
  CHECK(estimate(weighed(weights, " >= 100"), Bank::near, none) == 5);
  CHECK(estimate(weighed(weights, " > 100", 2), Bank::near, none) == 7);
  CHECK(estimate(weighed(weights, " > 100"), Bank::far, {1, 1, 1, 0, 0}) == 2);
  CHECK(estimate(weighed(weights, " > 99"), Bank::far, {1, 1, 1, 0, 0}) == 4);
  for (const char* no_measure :
       {" = 100", " < 100", " - p0x > 100", " > 50 + 50", " > p0x", " > 0"})
    CHECK(estimate(weighed(weights, no_measure), Bank::near, none) == 1);
}

TEST_CASE("a method is chosen by the puzzle's structure") {
  Puzzle puzzle = weighed({10, 90, 100}, " > 100");
  CHECK(search::has_regular_route(puzzle));
  CHECK(search::can_unroll(puzzle));
  puzzle.rules[0].on_banks = true;
  CHECK_FALSE(search::has_regular_route(puzzle));
  for (const Puzzle& other :
       {weighed({11, 90}, " > 100"), weighed({10, 20, 101}, " > 100"),
        weighed({10, 20}, " > 100", 1), weighed({10}, " > 100"), catalogue_puzzle("farmer")})
    CHECK_FALSE(search::has_regular_route(other));
  for (const char* name : {"bridge", "couples", "missionaries:m=4", "toll:coins=5000"})
    CHECK_FALSE(search::can_unroll(catalogue_puzzle(name)));
}

TEST_CASE("each short cut decides what is out of reach without it") {
  // The lightest goes with each pair, and no room is spare.
  std::vector<int> weights = {10};
  for (int i = 0; i < 15; ++i) weights.insert(weights.end(), {60 + 2 * i, 130 - 2 * i});
  CHECK(cheaply(weighed(weights, " > 200")).minimum == 29);

  // With equal times, two seats take 2n - 3 crossings.
  std::string times = "5";
  for (int i = 1; i < 40; ++i) times += "-5";
  const Puzzle bridge = catalogue_puzzle("bridge:times=" + times);
  CHECK(cheaply(bridge, {.estimate = false}).minimum == 5 * 77);
  CHECK(cheaply(bridge, {.estimate = false, .regular = false}).status == Status::undecided);

  // No route gains more than five heads a round trip.
  const Puzzle crowd = catalogue_puzzle("missionaries:m=2000,c=1001,seats=6");
  CHECK(cheaply(crowd).minimum == 1199);
  CHECK(cheaply(crowd, {.estimate = false}).status == Status::undecided);

  CHECK(cheaply(feuds(15, 16)).minimum == 3);
  CHECK(cheaply(feuds(15, 16), {.sat = false}).status == Status::undecided);
  CHECK(cheaply(feuds(9, 9), {.sat = false}).reachable == "1");
  CHECK(cheaply(feuds(9, 9), {.pruning = false, .sat = false}).status == Status::undecided);
}

// The only way is by the rock, where neither may be left, so both sit through the stop.
TEST_CASE("SAT counts nobody who stays in the boat as ashore") {
  const Puzzle puzzle = load_puzzle(R"({"format": 2, "boat": {"seats": 2, "stay": true},
    "islands": ["rock"], "legs": [{"between": ["near", "rock"]}, {"between": ["rock", "far"]}],
    "passengers": [{"name": "Ann"}, {"name": "Bob"}],
    "rules": [{"never": "everyone > 0", "where": "rock"}]})");
  CHECK(cheaply(puzzle, {.estimate = false, .plain_first = false}).minimum == 2);
}

TEST_CASE("a method that runs out of memory leaves the other to finish") {
  // The heaviest can never cross. SAT cannot show that, and A* needs little room.
  const Puzzle puzzle = weighed({40, 44, 50, 51, 54, 59, 61, 65, 71, 260}, " > 250", 4);
  const Solution solution =
      solve(puzzle, {.budget = {.bytes = 2 << 20, .new_sat_solver = new_cadical},
                     .short_cuts = {.plain_first = false}});
  CHECK(solution.obstacle == Obstacle::unreachable);
}

TEST_CASE("the route is handed over before it is counted") {
  std::optional<Solution> early;
  const Solution whole =
      solve(catalogue_puzzle("missionaries"),
            {.before_counting = [&](const Solution& so_far) { early = so_far; }});
  CHECK((early.value().route.size() == 11 && !early->routes && whole.routes == "4"));
}
