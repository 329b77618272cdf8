// What must follow when a puzzle file is rewritten. These need no oracle.
#include <algorithm>
#include <limits>
#include <tuple>

#include "river/properties/check.hpp"
#include "river/properties/figures.hpp"
#include "river/properties/generators.hpp"
#include "river/puzzle/load.hpp"
#include "river/tests/support/catch.hpp"

namespace river::laws {
namespace {

const rc::Gen<PuzzleFile> puzzles = puzzle_files({.most_heads = 10, .most_families = 4});

void changes_nothing(void (*rewrite)(Json&)) {
  check(300, [&] {
    PuzzleFile file = *puzzles;
    const Figures before = figures_of(file.load());
    rewrite(file.json);
    RC_ASSERT(figures_of(file.load()) == before);
  });
}

void never_costs_more(void (*relax)(Json&)) {
  const auto minimum = [](const PuzzleFile& file) {
    return solve(file.load(), {.count = false}).minimum.value_or(std::numeric_limits<Cost>::max());
  };
  Coverage coverage;
  check(400, [&] {
    PuzzleFile file = *puzzles;
    const Cost before = minimum(file);
    relax(file.json);
    const Cost after = minimum(file);
    RC_ASSERT(after <= before);
    coverage.note("cheaper", after < before);
  });
  coverage.require_each(20);
}

void shuffle(Json& list) {
  for (int last = static_cast<int>(list.size()) - 1; last > 0; --last)
    list[last].swap(list[*between(0, last)]);
}

void mirror(Json& object, const char* key, const char* unstated) {
  const std::string bank = object.value(key, unstated);
  if (bank != "any") object[key] = bank == "near" ? "far" : "near";
}

}  // namespace

TEST_CASE("renaming changes nothing") {
  changes_nothing([](Json& json) {
    std::string text = json_line(json);
    char letter = 'z';  // The new names begin like keywords, and sort the other way.
    for (const Json& passenger : json["passengers"]) {
      const std::string name = passenger["name"], renamed = std::string("not") + letter--;
      for (std::size_t at; (at = text.find(name)) != std::string::npos;)
        text.replace(at, name.size(), renamed);
    }
    json = parse_json(text);
  });
}

TEST_CASE("reordering kinds and rules changes nothing") {
  changes_nothing([](Json& json) {
    shuffle(json["passengers"]);
    if (json.contains("rules")) shuffle(json["rules"]);
  });
}

TEST_CASE("mirroring changes nothing") {
  changes_nothing([](Json& json) {
    mirror(json["boat"], "start", "near");
    for (Json& passenger : json["passengers"]) {
      mirror(passenger, "start", "near");
      mirror(passenger, "goal", "far");
    }
  });
}

TEST_CASE("a bigger boat never costs more") {
  never_costs_more(
      [](Json& json) { json["boat"]["seats"] = json["boat"]["seats"].get<int>() + 1; });
}

TEST_CASE("one rule fewer never costs more") {
  never_costs_more([](Json& json) {
    RC_PRE(json.contains("rules"));
    json["rules"].erase(*between(0, static_cast<int>(json["rules"].size()) - 1));
  });
}

TEST_CASE("a saved puzzle loads as the same puzzle") {
  const auto top = [](const Puzzle& p) {
    return std::tie(p.name, p.description, p.limit, p.seats, p.boat_start);
  };
  const auto kind = [](const Kind& k) {
    return std::tie(k.name, k.aliases, k.count, k.rows, k.start, k.goal, k.time, k.numbered);
  };
  const auto rule = [](const Rule& r) {
    return std::tie(r.text, r.on_banks, r.in_boat, r.indexed, r.why);
  };
  check(500, [&] {
    const Puzzle puzzle = (*puzzles).load(), again = load_puzzle(save_puzzle(puzzle));
    RC_ASSERT(bool(top(again) == top(puzzle)));
    RC_ASSERT(std::ranges::equal(again.kinds, puzzle.kinds, {}, kind, kind));
    RC_ASSERT(std::ranges::equal(again.rules, puzzle.rules, {}, rule, rule));
  });
}

}  // namespace river::laws
