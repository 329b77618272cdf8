#include "river/oracles/replay/replay.hpp"

#include <bit>
#include <random>
#include <set>

#include "river/puzzle/catalogue.hpp"
#include "river/puzzle/load.hpp"
#include "river/tests/support/catch.hpp"

using namespace river;

namespace {

std::string verdict(const Puzzle& puzzle, const Route& route,
                    const std::vector<std::optional<Bank>>& toward = {}) {
  using enum oracle::replay::Outcome::End;
  const auto outcome = oracle::replay::check(puzzle, route, toward);
  if (outcome.end == too_big) return "too_big";
  if (outcome.end == refused) return outcome.code + " at " + std::to_string(outcome.step);
  return (outcome.end == solved ? "solved in " : "incomplete after ") +
         std::to_string(outcome.cost);
}

std::string verdict(const char* name, const Route& route) {
  return verdict(catalogue_puzzle(name), route);
}

Puzzle rowers(int count, int seats) {
  return {.seats = seats, .kinds = {{.name = "rower", .count = count}}};
}

// The far banks that can follow, trying every choice of who goes. A set of rowers is a bit mask.
std::set<unsigned> after_any_choice(const std::set<unsigned>& fars, unsigned all, bool outward,
                                    unsigned called, int heads) {
  std::set<unsigned> after;
  for (const unsigned far : fars) {
    const unsigned waiting = outward ? all & ~far : far;
    for (unsigned load = 1; load <= all; ++load) {
      if ((load & ~waiting) || (called & ~load) || std::popcount(load) != heads) continue;
      after.insert(far ^ load);
    }
  }
  return after;
}

}  // namespace

TEST_CASE("replay follows the farmer") {
  const Party farmer{0}, wolf{1}, goat{2}, cabbage{3};
  Route route{{goat, farmer},    {farmer}, {farmer, wolf}, {farmer, goat},
              {cabbage, farmer}, {farmer}, {farmer, goat}};
  CHECK(verdict("farmer", route) == "solved in 7");
  route.add(Load{farmer});
  CHECK(verdict("farmer", route) == "unsafe_bank at 8");
  route.truncate(6);
  CHECK(verdict("farmer", route) == "incomplete after 6");
  CHECK(verdict("farmer", {}) == "incomplete after 0");
}

TEST_CASE("replay gives the first code that applies") {
  const Party farmer{0}, wolf{1}, goat{2}, cabbage{3}, stranger{Party::stranger};
  const Puzzle puzzle = catalogue_puzzle("farmer");
  CHECK(verdict("missionaries:m=2,c=3", {}) == "unsafe_start at 1");
  CHECK(verdict("missionaries:m=2,c=3", {Load{stranger}}) == "unsafe_start at 1");
  CHECK(verdict(puzzle, {{goat, goat, stranger}}) == "unknown_passenger at 1");
  CHECK(verdict(puzzle, {{goat, goat}}, {Bank::near}) == "repeated_passenger at 1");
  CHECK(verdict(puzzle, {Load{}}, {Bank::near}) == "empty_boat at 1");
  CHECK(verdict(puzzle, {{farmer, goat}, {wolf}}, {{}, Bank::far}) == "wrong_direction at 2");
  CHECK(verdict(puzzle, {{farmer, goat}, {farmer, goat, wolf}}, {Bank::far}) == "wrong_bank at 2");
  CHECK(verdict(puzzle, {{wolf, goat, cabbage}}) == "over_capacity at 1");
  CHECK(verdict(puzzle, {{wolf, goat}}) == "no_rower at 1");
  CHECK(verdict("couples", {{Party{0, 1}, Party{1, 2}}}) == "unsafe_boat at 1");
  CHECK(verdict("couples:where=banks", {{Party{0, 1}, Party{1, 2}}}) == "unsafe_bank at 1");
}

TEST_CASE("replay charges the slowest aboard, up to the limit") {
  const Party a{0}, b{1}, c{2}, d{3};
  const Route route{{a, b}, {a}, {d, c}, {b}, {a, b}};
  CHECK(verdict("bridge:times=1-2-5-10,limit=17", route) == "solved in 17");
  CHECK(verdict("bridge:times=1-2-5-10,limit=16", route) == "over_limit at 5");
}

TEST_CASE("replay knows who exists") {
  for (const Party& nobody : {Party{2}, {1, 4}, {1, -1}, {1, 0}, {1, 1, -1}}) {
    CHECK(verdict("couples:n=3", {Load{nobody}}) == "unknown_passenger at 1");
  }
  CHECK(verdict("couples:n=1", {{Party{0}, Party{1}}}) == "solved in 1");
  CHECK(verdict("couples:n=1", {{Party{0}, Party{0, 1}}}) == "repeated_passenger at 1");
  CHECK(verdict("couples:n=3", {{Party{1, 2}, Party{1, 2}}}) == "repeated_passenger at 1");
  CHECK(verdict("missionaries:c=0", {Load{Party{1}}}) == "repeated_passenger at 1");
  const Party horde{0, 0, std::numeric_limits<int>::max()};
  CHECK(verdict("missionaries", {{horde, horde}}) == "repeated_passenger at 1");
}

TEST_CASE("replay judges an empty bank, and a rule with [i] for every family") {
  const auto with_rule = [](const std::string& never) {
    return load_puzzle(R"({"boat": {"seats": 2}, "passengers": [{"name": "ann", "count": 2}],
                           "rules": [{"never": ")" +
                       never + R"("}]})");
  };
  CHECK(verdict(with_rule("everyone = 0"), {}) == "unsafe_start at 1");
  CHECK(verdict(with_rule("ann - 2*ann[i] = 1"), {Load{{0, 1}}}) == "unsafe_bank at 1");
  CHECK(verdict(with_rule("ann - 2*ann[i] = 1"), {Load{{0, 1}, {0, 2}}}) == "solved in 1");
}

TEST_CASE("replay follows numbered interchangeables by identity") {
  const Party anyone{0}, first{0, 1}, second{0, 2}, third{0, 3};
  CHECK(verdict(rowers(3, 2), {{first, second}, {third}}) == "wrong_bank at 2");
  CHECK(verdict(rowers(3, 2), {{anyone, anyone}, {third}, {first, third}}) == "solved in 3");
  CHECK(verdict(rowers(3, 2), {{anyone, first}, {second, third}}) == "wrong_bank at 2");
}

TEST_CASE("replay takes a mixed route as far as any choice of unnumbered heads can") {
  constexpr int count = 5;
  constexpr unsigned all = (1u << count) - 1;
  std::mt19937 random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    Route route;
    std::set<unsigned> fars{0};
    while (!fars.empty()) {
      const int unnumbered = random() % 3;
      const unsigned half = random() & all;
      const unsigned called = half & random();
      const int heads = unnumbered + std::popcount(called);
      if (heads == 0 || heads > count) continue;
      auto after = after_any_choice(fars, all, route.size() % 2 == 0, called, heads);
      if (after.empty() && random() % 20 != 0) continue;  // Let most routes grow long.
      fars = std::move(after);
      Load load(unnumbered, Party{0});
      for (int number = 1; number <= count; ++number) {
        if (called >> (number - 1) & 1) load.push_back({0, number});
      }
      route.add(load);
    }
    INFO("trial " << trial);
    REQUIRE(verdict(rowers(count, count), route) ==
            "wrong_bank at " + std::to_string(route.size()));
  }
}

TEST_CASE("replay takes three million crossings") {
  constexpr int count = 1'500'000;
  const bool by_number = GENERATE(false, true);
  Route route;
  for (int passenger = 2; passenger <= count; ++passenger) {
    const Party pair[] = {{0}, {0, by_number ? passenger : 0}};
    route.add(pair);
    if (passenger < count) route.add(LoadView(pair, 1));
  }
  CHECK(verdict("missionaries:m=1500000,c=0", route) == "solved in 2999997");  // 2n - 3
}

TEST_CASE("replay takes a thousand families") {
  constexpr int count = 1000;
  Route route;
  for (int family = 2; family <= count; ++family) {
    route.add(Load{{0, 1}, {1, 1}, {0, family}, {1, family}});
    if (family < count) route.add(Load{{0, 1}, {1, 1}});
  }
  CHECK(verdict("couples:n=1000,seats=4", route) == "solved in 1997");  // 2n - 3
}

TEST_CASE("replay declines more heads than it can follow") {
  CHECK(verdict(rowers(1'000'000'000, 2), {}) == "too_big");
}
