#include <algorithm>
#include <filesystem>

#include "river/tests/support/catch.hpp"
#include "river/tests/support/run.hpp"

using nlohmann::json;

namespace {

struct Played {
  Ran ran;
  json steps;
};

// Plays on a pseudo-terminal, and has `river verify` replay the recording.
Played play(const Args& steps, const Args& flags = {}, const std::string& no_color = "") {
  const TempDir dir;
  Args argv = {"python3", "tests/cli/terminal_game.py", "wait:restart"};
  argv.insert(argv.end(), steps.begin(), steps.end());
  argv.insert(argv.end(), {"--", "env", "TERM=xterm", "NO_COLOR=" + no_color, built("river"),
                           "play", "--record", dir.path("game.json")});
  argv.insert(argv.end(), flags.begin(), flags.end());
  const Ran ran = run_program(argv);
  CAPTURE(ran.err);
  REQUIRE(ran.exit == 0);
  CHECK(run({"verify", dir.path("game.json")}).exit == 0);
  return {ran, json::parse(dir.read("game.json"))["steps"]};
}

std::vector<std::string> bits(const Played& played) {
  std::vector<std::string> all;
  for (const json& step : played.steps) all.push_back(step["expect"]["bits"]);
  return all;
}

std::size_t occurrences(const std::string& text, const std::string& part) {
  std::size_t count = 0;
  for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1))
    ++count;
  return count;
}

const std::string left = "\\x1bOD", right = "\\x1bOC", up = "\\x1bOA", down = "\\x1bOB";

const std::string hostile = R"({"name": "<script>alert(\"x\")</script> & \\", "boat": {"seats": 2},
  "passengers": [{"name": "a"}, {"name": "b"}, {"name": "c"}],
  "rules": [{"never": "a and everyone = 1", "why": "\"]; <img src=x> \\"}]})";

}  // namespace

TEST_CASE("the terminal game is won by arrows, Enter, Space and digits") {
  const Played played = play(
      {"send:\\r" + left + up + " " + right + "\\r" + down + "\\r413", "wait:You win", "send:q"});
  CHECK(bits(played) == Args{"1010", "0010", "1110", "0100", "1101", "0101", "1111"});
  CHECK(played.steps.back()["expect"]["score"] == 1000);
  CHECK_THAT(played.ran.out, Says("\x1b[36m"));
}

TEST_CASE("a deadlock freezes the terminal game, and restart selects the goat again") {
  const Played played = play({"send:243", "wait:deadlock", "send:r\\r\\x03"}, {}, "1");
  CHECK(bits(played) == Args{"0000", "0000", "0000", "0000", "1010"});
  CHECK(played.steps[2]["expect"]["code"] == "frozen");
  CHECK(occurrences(played.ran.out, "\x1b[31m") + occurrences(played.ran.out, "\x1b[36m") == 0);
}

TEST_CASE("the boss key and a resize leave the very same game") {
  const Played played =
      play({"send:3\\x1b\\x1b", "wait:Utilities", "send:2rq" + left + "\\r", "size:3x5",
            "size:40x120", "send:\\x1b\\x1b", "wait:Near bank", "send:\\rq"});
  CHECK(bits(played) == Args{"1010", "0000"});
}

TEST_CASE("a low window gives up the river, and still shows the choices") {
  const Played played = play({"size:12x80", "send:2", "wait:Near bank (boat)", "send:q"});
  CHECK_THAT(played.ran.out.substr(played.ran.out.find("Near bank (boat)")), Says("Take wolf"));
  CHECK(bits(played) == Args{"0000"});
}

TEST_CASE("files that are mixed up or misnamed are pointed out") {
  const TempDir dir;
  const std::string puzzle = dir.write("mine.json", hostile), proof = dir.path("proof.json");
  REQUIRE(run({"prove", puzzle, "-o", proof}).exit == 0);
  CHECK_THAT(run({"solve", dir.path("proof.json")}).err, Says("this is a certificate"));
  CHECK_THAT(run_program({built("river-check"), proof, puzzle}).err, Says("name the puzzle first"));
  CHECK_THAT(run_program({"env", "-C", dir.path(""), std::filesystem::absolute(built("river")),
                          "solve", "mine"})
                 .err,
             Says(R"(did you mean "mine.json"?)"));
  CHECK_THAT(run({"graph", "farmer", "-o", dir.path("a.png")}).err, Says("holds DOT"));
  CHECK_THAT(run({"worksheet", "farmer", "-o", dir.path("a.pdf")}).err, Says("holds HTML"));
  CHECK(run({"help", "solve"}).out == run({"solve", "--help"}).out);
}

TEST_CASE("in other puzzles the player ticks who crosses") {
  const Played played =
      play({"send:\\r" + right + " +\\ru" + left + "3\\rs", "wait:by 4 routes", "send:q"},
           {"missionaries"});
  REQUIRE(played.steps.size() == 3);
  CHECK(played.steps[0]["expect"]["far"] == json({"cannibal", "cannibal"}));
  CHECK(played.steps[1]["expect"]["crossings"] == 0);
  CHECK(played.steps[2]["expect"]["code"] == "over_capacity");
}

TEST_CASE("a game recorded line by line holds its own puzzle") {
  const TempDir dir;
  run({"play", dir.write("p.json", hostile), "--record", dir.path("game.json")}, "b c\nhuh\na b\n");
  dir.write("p.json", "gone");
  CHECK(run({"verify", dir.path("game.json")}).exit == 0);
  CHECK(json::parse(dir.read("game.json"))["steps"].size() == 3);
}

TEST_CASE("the graph has the published shape, with just the shortest routes marked") {
  auto count = [](const json& items, const char* key) {
    return std::count_if(items.begin(), items.end(),
                         [&](const json& item) { return item.value(key, json(false)) != false; });
  };
  const json farmer = run({"graph", "farmer", "--json"}).json();
  CHECK(farmer["nodes"].size() == 10);
  CHECK(count(farmer["edges"], "shortest") == 10);
  CHECK(occurrences(run({"graph", "farmer"}).out, "near:") == 10);
  CHECK(count(run({"graph", "farmer", "--unsafe", "--json"}).json()["nodes"], "unsafe") == 6);
  // The two best routes over the bridge share their first crossing, and their last.
  CHECK(count(run({"graph", "bridge", "--json"}).json()["edges"], "shortest") == 8);
  CHECK(count(run({"graph", "bridge:limit=16", "--json"}).json()["edges"], "shortest") == 0);
  CHECK(run({"graph", "actors:n=1000"}).exit == 2);
}

TEST_CASE("users' text stays text in graphs, worksheets and reports") {
  const std::string dot = run({"graph", "-", "--unsafe"}, hostile).out;
  CHECK_THAT(dot, Says(R"(alert(\"x\")</script> &amp; \\")"));
  CHECK_THAT(dot, Says(R"(\"]; <img src=x> \\ ()"));
  const std::string sheet = run({"worksheet", "-"}, hostile).out;
  CHECK_THAT(sheet, Says("&lt;script&gt;"));

  const json row = {{"id", "<script>"},
                    {"model", "\"><img src=x>"},
                    {"puzzle", "farmer"},
                    {"text", "<script> <img src=x>\nmoves = [[\"farmer\", \"goat\"], [\"wolf\"]]"}};
  const std::string page = run({"audit", "-", "--report", "-"}, row.dump()).out;
  CHECK_THAT(page, Says("<mark>[&#34;wolf&#34;]</mark>"));
  CHECK_THAT(page, Says("By model"));
  for (const std::string& html : {sheet, page})
    CHECK(occurrences(html, "<script") + occurrences(html, "<img") == 0);
}

TEST_CASE("a worksheet's first page does not give the answer away") {
  for (const char* name : {"farmer", "couples:n=4"}) {
    const std::string sheet = run({"worksheet", name}).out;
    const std::string task = sheet.substr(0, sheet.find("<section class=\"solution\">"));
    CHECK(occurrences(task, "<tr>") == 17);
    CHECK(occurrences(task, "minimum") + occurrences(task, "mpossible") == 0);
    CHECK(occurrences(sheet, "minimum is 7") + occurrences(sheet, "Impossible") == 1);
  }
}
