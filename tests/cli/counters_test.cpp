// Puzzles with counters, end to end. Expected values are worked out by hand, as comments say.
#include "river/tests/support/catch.hpp"
#include "river/tests/support/run.hpp"

using nlohmann::json;

namespace {

// Two porters, and whatever the test adds.
json porters(const std::string& more) {
  json file = json::parse(
      R"({"format": 3, "boat": {"seats": 2}, "passengers": [{"name": "Ann"}, {"name": "Bob"}]})");
  file.merge_patch(json::parse(more));
  return file;
}

json audited(const json& puzzle, const std::string& route) {
  const json row = {{"puzzle", puzzle}, {"text", "moves = " + route}};
  return run({"audit", "-", "--json", "--cross-check"}, row.dump()).json_lines().at(0);
}

// The rules in words, with no line breaks.
std::string told(const std::string& more) {
  std::string text = run({"show", "-"}, porters(more).dump()).out;
  for (std::size_t at; (at = text.find("\n  ")) != std::string::npos;) text.replace(at, 3, " ");
  return text;
}

}  // namespace

// The farmer's two shortest routes each carry cargo five times, and no route does so less often.
TEST_CASE("the toll allows the farmer's routes with five coins, and none with four") {
  const json five = run({"solve", "toll", "--json"}).json();
  CHECK((five["minimum"] == 7 && five["routes"] == "2"));
  CHECK(run({"solve", "toll:coins=4", "--json"}).json()["reason"] == "unreachable");
}

// Four crossings take one soldier over and bring both boys home, and there is no other way.
TEST_CASE("a boat that must come home") {
  const json puzzle = porters(R"({"boat": {"goal": "near"},
    "passengers": [{"name": "soldier", "count": 40}, {"name": "boy", "count": 2, "goal": "near"}],
    "rules": [{"never": "soldier and everyone > 1", "where": "boat"}]})");
  const json solution = run({"solve", "-", "--json"}, puzzle.dump()).json();
  CHECK((solution["minimum"] == 160 && solution["routes"] == "1"));
}

TEST_CASE(
    "a lone rower cannot cross and leave the boat at home, and every method comes to an end") {
  const std::string puzzle =
      porters(R"({"boat": {"goal": "near"}, "passengers": [{"name": "Ann"}]})").dump();
  CHECK(run({"solve", "-", "--json"}, puzzle).json()["reason"] == "unreachable");
  CHECK(run({"verify", "-"}, puzzle).exit == 0);
}

// `boat` is 1 at every crossing, so the goal is three crossings, where one would do without it.
TEST_CASE("a counter's condition sees the boat") {
  const json puzzle = porters(R"({"counters": [
    {"name": "trips", "next": "trips + 1", "when": "boat", "most": 3, "goal": 3}]})");
  CHECK(run({"solve", "-", "--json"}, puzzle.dump()).json()["minimum"] == 3);
}

TEST_CASE("a dead end is told, has no distance and earns nothing") {
  const std::string on_course =
      R"([["farmer","goat"],["farmer"],["farmer","wolf"],["farmer","goat"])";
  const json near_the_goal = audited("toll", on_course + "]");
  CHECK((near_the_goal["distance"] == 3 && near_the_goal["reward"] > 0 &&
         !near_the_goal.contains("dead_end")));
  // The goat's third crossing leaves one coin, and the cabbage cannot go over without a second.
  const json stuck = audited("toll", on_course + R"(,["farmer","goat"],["farmer","goat"]])");
  CHECK((stuck["verdict"] == "incomplete" && stuck["dead_end"] == 5 && stuck["reward"] == 0));
  CHECK(!stuck.contains("distance"));
  CHECK(stuck["cross_check"] == "confirmed");
  CHECK_THAT(run({"play", "toll"}, "goat\ngoat\nhint\n").out,
             Says("This is a dead end") && Says("coins 3"));
  CHECK_THAT(run({"play", "toll:coins=4"}, "goat\nhint\n").out,
             Says("This puzzle has no solution"));
}

TEST_CASE("printed states are not cut short where everyone is across, if the goal asks for more") {
  const json puzzle =
      porters(R"({"counters": [{"name": "n", "next": "n + 1", "most": 3, "goal": 3}]})");
  const std::string out = "(1, 1, 1)\n(0, 0, 0)\n";
  const auto ok = [&](const std::string& text) {
    return run({"audit", "-", "--json"}, json{{"puzzle", puzzle}, {"text", text}}.dump())
        .json()["ok"];
  };
  CHECK(ok(out + out) == true);
  CHECK(ok(out).is_null());
}

TEST_CASE("reasoning about the counters takes nothing from the line that the prompt asks for") {
  const std::string reply =
      "No sheep can go at low tide, and we only have three seats.\n\n"
      R"(moves = [["ferryman", "shepherd", "sheep"], ["ferryman"], ["ferryman", "sheep", "sheep"]])";
  const json row = {{"puzzle", "tide"}, {"text", reply}};
  const json ruling = run({"audit", "-", "--json"}, row.dump()).json();
  CHECK((ruling["code"] == "unsafe_boat" && ruling["step"] == 3));
}

TEST_CASE("what river solve prints, with its list of routes, never fails an audit") {
  for (const char* puzzle : {"farmer", "missionaries", "toll", "tide"}) {
    const json row = {{"puzzle", puzzle}, {"text", run({"solve", puzzle}).out}};
    CHECK(run({"audit", "-", "--json"}, row.dump()).json()["ok"] != false);
  }
}

TEST_CASE("a verdict names the counter or the boat that spoils a route") {
  const json tired =
      audited(porters(R"({"counters": [{"name": "trips", "next": "trips + Ann", "most": 1}]})"),
              R"([["Ann"],["Ann"]])");
  CHECK((tired["code"] == "out_of_range" && tired["step"] == 2));
  CHECK_THAT(tired["message"], Says("at most 1 crossing with Ann aboard (trips would be 2)"));
  const json early = audited(
      porters(
          R"({"boat": {"goal": "near"}, "counters": [{"name": "n", "next": "n + 1", "most": 9, "goal": 2}]})"),
      R"([["Ann","Bob"]])");
  CHECK_THAT(early["message"],
             Says(R"(it leaves the boat on the far bank and "n" at 1 instead of 2)"));
}

TEST_CASE("counters are said plainly where they can be, and exactly where not") {
  for (const auto& [counter, words] : std::vector<std::pair<std::string, std::string>>{
           {R"("next": "n + 1", "when": "Ann", "most": 4)",
            "There may be at most 4 crossings with Ann aboard"},
           {R"("next": "1 + n", "when": "everyone = 2", "most": 4, "goal": 3)",
            "must be exactly 3 crossings with exactly 2 aboard"},
           {R"("next": "n + 1", "when": "Ann and not Bob", "most": 1)",
            "1 crossing with Ann but not Bob aboard"},
           {R"("next": "n + 1", "when": "Ann or Bob", "most": 2)",
            "2 crossings with Ann or Bob aboard"},
           {R"("next": "n + 1", "modulo": 3)", "Crossings go in rounds of 3"},
           {R"("start": 7, "next": "n - 1 - 2*Bob", "most": 7)",
            "starts at 7 and may not fall below 0; each crossing spends 1, plus 2 if Bob is "
            "aboard"},
           {R"("next": "1", "when": "Bob and everyone = 1", "most": 1, "goal": 1)",
            "at least one crossing with Bob alone aboard"},
           {R"("start": 1, "next": "n + 1", "most": 4)",
            "starts at 1. Each crossing sets it to \"n\" + 1. No crossing may take it below 0 or "
            "above 4."},
           {R"("next": "n + n + 1", "modulo": 5, "goal": 2)",
            "until it is from 0 to 4. It must be 2 at the end."},
           {R"("next": "n + 1", "most": 4, "sentence": "Be quick.")", "- Be quick.\n"}})
    CHECK_THAT(told(R"({"counters": [{"name": "n", )" + counter + "}]}"), Says(words));
  const std::string turns =
      R"({"counters": [{"name": "n", "next": "n + 1", "modulo": 3, "sentence": "Take turns."}], "rules": [)";
  CHECK_THAT(told(turns + R"({"never": "Bob and n != 1", "where": "boat"}]})"),
             Says("Bob is not allowed on crossings 1, 3, 4, 6, 7, 9 and so on"));
  // A rule that names the counter would mean nothing unless the counter is explained.
  CHECK_THAT(
      told(turns + R"({"never": "Bob and n = 1"}]})"),
      Says("Take turns. Crossings go in rounds of 3") && Says("their new ones on either bank"));
}

// With one crossing allowed: the start, and after it Ann, Bob or both on the far bank.
TEST_CASE("the graph is directed, and marks dead ends") {
  const std::string puzzle =
      porters(R"({"counters": [{"name": "n", "next": "n + 1", "most": 1}]})").dump();
  const json graph = run({"graph", "-", "--json"}, puzzle).json();
  CHECK((graph["directed"] == true && graph["edges"].size() == 3));
  REQUIRE(graph["nodes"].size() == 4);
  for (const json& node : graph["nodes"]) {
    CHECK(node["dead_end"] == (node["far"].size() == 1));
    CHECK(node["shortest"] == (node["far"].size() != 1));
    CHECK(node["counters"]["n"] == (node["far"].empty() ? 0 : 1));
  }
  CHECK_THAT(run({"graph", "-"}, puzzle).out,
             Says("digraph") && Says("n0 -> n1") && Says("DEAD END"));
}

TEST_CASE("a table of a route has a column for each counter") {
  CHECK_THAT(run({"solve", "rowers"}).out, Says("ada trips  ben trips  cleo trips"));
  CHECK_THAT(run({"worksheet", "toll"}).out, Says("Coins after"));
}

TEST_CASE("a program is tried on counters only if it is asked to be, and then they are checked") {
  const TempDir folder;
  const auto conform = [&](Args args) {
    args.insert(args.begin(), {"conform", "--save", folder.path()});
    args.insert(args.end(), {"--", "sh", "-c", "\"$0\" serve | sed -u 's/\"coins\":3/\"coins\":2/'",
                             built("river")});
    return run(args);
  };
  const Ran asked = conform({"--puzzle", "toll"});
  CHECK(asked.exit == 1);
  CHECK_THAT(asked.out, Says("counters should be"));
  CHECK(conform({"--puzzle", "tide"}).exit == 0);
  CHECK(conform({}).exit == 0);
}

TEST_CASE("variants of a puzzle keep its counters, under any names") {
  const auto tasks =
      run({"generate", "--like", "rowers", "--count", "5", "--names", "invented"}).json_lines();
  CHECK(tasks.size() == 5);
  for (const json& task : tasks) {
    CHECK(task["puzzle"]["counters"].size() == 3);
    CHECK(audited(task["puzzle"], task["solution"].dump())["verdict"] == "optimal");
  }
}
