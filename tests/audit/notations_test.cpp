#include <string>
#include <utility>

#include "river/audit/answers/reader.hpp"
#include "river/audit/claims/as_read.hpp"
#include "river/audit/claims/judge.hpp"
#include "river/audit/claims/judging.hpp"
#include "river/puzzle/catalogue.hpp"
#include "river/puzzle/error.hpp"
#include "river/puzzle/names.hpp"
#include "river/tests/support/catch.hpp"

using namespace river;
using namespace river::answers;

namespace {

// A reading as "> farmer goat|< farmer", then any fault of the next state.
std::string shown(const Puzzle& puzzle, const Reading& reading) {
  if (reading.says == Reading::Says::unreadable) return "unreadable: " + reading.doubt.why;
  if (reading.says == Reading::Says::impossible) return "impossible";
  std::string text;
  for (std::size_t step = 0; step < reading.route.size(); ++step) {
    std::string load;
    if (!reading.toward.empty() && reading.toward[step])
      load = reading.toward[step] == Bank::far ? ">" : "<";
    for (const std::string& name : head_names(puzzle, reading.route[step]))
      load += (load.empty() ? "" : " ") + name;
    text += (step == 0 ? "" : "|") + load;
  }
  return reading.then_fails ? text + "!" + name_of(*claims::then_fails(reading)) : text;
}

std::string read(const char* name, const std::string& text, const Hints& hints = {}) {
  const Puzzle puzzle = catalogue_puzzle(name);
  const Readings readings = Reader(puzzle, hints).read_text(text).readings;
  for (const Reading& other : readings)
    if (!other.only_withholds && shown(puzzle, other) != shown(puzzle, readings[0]))
      return "unreadable: " + other.doubt.why;
  return shown(puzzle, readings[0]);
}

std::string verdict(const char* name, const std::string& text) {
  const claims::Settings settings{[] { return Budget{}; }};
  const auto cache = std::make_shared<claims::PuzzleCache>(name, catalogue_puzzle(name), settings);
  return name_of(claims::judge(cache, {.text = text}).verdict);
}

void all_read_as(const char* name, const std::string& expected,
                 std::initializer_list<std::string> texts) {
  for (const std::string& text : texts) {
    CAPTURE(text);
    CHECK((expected == "unreadable" ? verdict(name, text) : read(name, text)) == expected);
  }
}

const std::string pairs = "agent_2 actor_2|agent_2|agent_1 agent_2";
const std::string answer = R"([["A_2","a_2"],["A_2"],["A_1","A_2"]])";
const std::string draft = R"([["a_1","a_2"],["a_1"],["a_1"]])";
const std::string cannibals = "cannibal cannibal|cannibal|missionary cannibal";
const std::string goat = "farmer goat|farmer|farmer wolf|farmer goat";

}  // namespace

TEST_CASE("nested lists are read however they are spaced, quoted and wrapped") {
  all_read_as("actors", pairs,
              {answer, "moves = " + answer, "moves=" + answer, "<answer>" + answer + "</answer>",
               "{\"moves\": " + answer + "}", "```python\nmoves = " + answer + "\n```",
               "[['A_2', 'a_2 '], [' A_2',], ['A_1', 'A_2'],]", "[[A2, a2], [A2], [A1, A2]]",
               "[(A_2, a_2), (A_2,), (A_1, A_2)]", "[[“A_2”, “a_2”], [“A_2”], [“A_1”, “A_2”]]",
               "moves = [\r\n [A_2, a_2], # don't [stop]\r\n [A_2], // back\r\n [A_1, A_2]\r\n]",
               "1. [A_2, a_2]\n2. [A_2]\n3. [A_1, A_2]"});
}

TEST_CASE("nested lists are literal") {
  CHECK(read("farmer", R"([["goat"],[],["troll"]])") == "goat||?");
  CHECK(read("farmer", R"([["goat","goat"]])") == "goat goat");
  all_read_as("farmer", "", {"moves = []", "[]"});
  all_read_as("farmer", "unreadable", {"[[farmer, troll]]", "None", "null", "false", ""});
}

TEST_CASE("a route is strict JSON") {
  const Puzzle puzzle = catalogue_puzzle("farmer");
  const Reader reader(puzzle, {});
  const Reading reading =
      reader.read_route(R"( [["farmer", "go\u0061t"], [], ["elf", "imp"]] )").readings.at(0);
  CHECK(shown(puzzle, reading) == "farmer goat||? ?");
  CHECK(reading.strangers.at(reading.route[2][1].number - 1) == "imp");
  CHECK(shown(puzzle, reader.read_route("[]").readings.at(0)).empty());
  for (const char* json : {"", "null", "[1]", R"(["goat"])", "[[1]]", R"([[["goat"]]])",
                           R"([["goat"],])", R"([["goat"]] x)", R"([["goat")"})
    CHECK(reader.read_route(json).readings.at(0).says == Reading::Says::unreadable);
}

TEST_CASE("the start state settles how states are written") {
  all_read_as("missionaries", cannibals,
              {"[(3, 3, 1), (3, 1, 0), (3, 2, 1), (2, 1, 0)]", "[[3,3,0],[3,1,1],[3,2,0],[2,1,1]]",
               "(3,3,1) -> (3,1,2) → (3,2,1) -> (2,1,2)", "(0,0,0)\n(0,2,1)\n(0,1,0)\n(1,2,1)",
               "(1,3,3)\n-> (0,3,1)\n-> (1,3,2)\n-> (0,2,1)",
               "0. (3,3,0,0,0)\n1. (3,1,1,0,2)\n2. (3,2,0,0,1)\n3. (2,1,1,1,2)",
               "- (3,3,0,0,0)\n- (3,1,0,2,1)\n- (3,2,0,1,0)\n- (2,1,1,2,1)",
               "Path: (3,3,left,0,0), (3,1,right,0,2), (3,2,left,0,1), (2,1,right,1,2)",
               "[(3,3,'L'),(3,1,'R'),(3,2,'L'),(2,1,'R')]",
               "3 3 < 0 0\n3 1 > 0 2\n3 2 < 0 1\n2 1 > 1 2\n", "3 1 > 0 2\n3 2 < 0 1\n2 1 > 1 2"});
  CHECK(read("missionaries:m=4,c=3", "[(3,4,1),(1,4,0)]") == "cannibal cannibal");
  all_read_as("farmer", goat,
              {"0000 -> 1010 -> 0010 -> 1110 -> 0100", "1111\n0101\n1101\n0001\n1011",
               "[(0,0,0,0),(1,0,1,0),(0,0,1,0),(1,1,1,0),(0,1,0,0)]",
               "[('L','L','L','L'),('R','L','R','L'),('L','L','R','L'),('R','R','R','L'),"
               "('L','R','L','L')]"});
}

TEST_CASE("a start that is left out is told from a wrong one, or a flag is asked for") {
  const char* small = "missionaries:m=2,c=1";
  CHECK(read(small, "[(1,0,0),(2,0,1),(0,0,0)]") ==
        "missionary cannibal|missionary|missionary missionary");
  CHECK(read(small, "[(2,0,1),(0,0,0)]") == "!wrong_start");
  const std::string open = "[(3,1,0),(3,2,1),(2,1,0)]";
  CHECK_THAT(read("missionaries", open), Says("--boat-near"));
  CHECK(read("missionaries", open, {{"M", "C", "boat"}, "1"}) == cannibals);
  CHECK(read("missionaries", open, {{"M", "C", "boat"}, "0"}) == "!wrong_start");
  CHECK_THAT(read("missionaries", "[(3,1),(3,2),(0,0)]"), Says("--tuple"));
  CHECK(read("farmer", "0000 -> 0101 -> 0100 -> 1101") == "farmer goat|farmer|farmer wolf");
  CHECK(read("missionaries", "[(3,3,1),(1,3,0)]") == "missionary missionary");
  CHECK(read("missionaries", "[(3,3,1),(1,3,0)]", {{"C", "M", "boat"}}) == "cannibal cannibal");
  CHECK_THROWS_AS(read("missionaries", "", {{"M", "boat"}}), InputError);
  CHECK_THROWS_AS(read("missionaries", "", {{"M", "troll"}}), InputError);
  CHECK_THROWS_AS(read("missionaries", "", {{}, "1 2"}), InputError);
}

TEST_CASE("states that no boatload joins end the route") {
  all_read_as("missionaries", "cannibal cannibal!not_a_crossing",
              {"[(3,3,1),(3,1,0),(3,0,0)]", "[(3,3,1),(3,1,0),(2,2,1)]",
               "[(3,3,1),(3,1,0),(4,1,1)]", "3 3 < 0 0\n3 1 > 0 2\n3 2 < 0 2"});
  CHECK(read("missionaries", "[(3,3,1),(3,1,0),(3,1,1)]") == "cannibal cannibal|");
  CHECK(read("missionaries", "3 2 < 0 1\n3 0 > 0 3") == "!wrong_start");
}

TEST_CASE("loads, cargo and arrows") {
  all_read_as("missionaries", cannibals,
              {"[(0, 2), (0, 1), (1, 1)]", "2C\n1C\n1M 1C", "2C, 1C, 1M1C", "[CC, C, MC]",
               R"(["2C", "1C", "1M 1C"])", "1. 2 cannibals\n2. 1 cannibal\n3. 1M, 1C",
               "CC -> C -> MC", "0M 2C; 0M 1C; 1M 1C"});
  all_read_as("farmer", goat,
              {"[goat, alone, wolf, goat]", "X = [goat,farmer,wolf,goat].",
               "goat, nothing, wolf, goat", "goat\nalone\nwolf\ngoat"});
  all_read_as("farmer", "> farmer goat|< farmer|< farmer wolf",
              {"-> farmer, goat\n<- farmer\n<- farmer, wolf", "1. → goat\n2. ← alone\n3. ← wolf",
               "-> farmer, goat; <- farmer; <- farmer and wolf", "goat ->\nman <-\nwolf <-",
               "over: goat\nback: alone\nback: wolf",
               R"([("right", ["farmer","goat"]), ("left", ["farmer"]), ("near", ["man","wolf"])])",
               "(forward, [goat])\n(back, [])\n(back, [wolf])"});
}

TEST_CASE("a bare conclusion that it cannot be done") {
  all_read_as("actors", "impossible",
              {"impossible", "No solution.", "no solution exists", "**Unsolvable**",
               "This puzzle has no solution.", "<answer>impossible</answer>", "moves = impossible",
               R"({"moves": "impossible"})", "moves = " + draft + "\nAnswer: impossible\n",
               "moves = impossible\nThe boat is too small."});
  all_read_as("actors", "unreadable",
              {"not impossible", "is it impossible?", "Is it impossible", "It is not unsolvable.",
               "impossible: false", "No solution is shorter."});
  all_read_as("farmer", "unreadable",
              {"Impossible.\nA try: [goat, alone, wolf, goat, cabbage, alone, goat]"});
}

TEST_CASE("the final answer is chosen") {
  all_read_as(
      "actors", pairs,
      {"Try " + draft + ". No. Then " + answer, "moves = " + draft + "\nmoves = " + answer,
       "<think>moves = " + draft + "</think>" + answer,
       "<answer>" + answer + "</answer> unlike moves = " + draft,
       "moves = " + answer + "\nI had tried " + draft,
       "moves = " + draft + "\nCorrected: " + answer,
       answer + "\nHere [\"A_1\",\"a_1\"] is a pair [1], and [[\"A_1\"]] is not.",
       "moves = " + answer + "\nTotal moves = 3", "Use moves = [[\"A_1\"], ...]\nmoves = " + answer,
       "moves = " + answer + "\nThe format was moves = [[\"A_1\", \"a_1\"], ...]",
       "Try [[\"A_1\"], [\"A_\nNo.\n" + answer});
  all_read_as("farmer", goat, {"[goat, alone, wolf, goat] moves all of [wolf, goat, cabbage]."});
  CHECK(read("farmer", "[goat]") == "farmer goat");
  CHECK(read("missionaries", "Path: CC -> C -> MC\nSolution length: 11") == cannibals);
}

TEST_CASE("a final answer that is cut off is not graded, nor is a draft in its place") {
  for (const char* end : {R"(moves = [["A_1","a_1"],["A_)", R"([["A_1","a_1"], ...])",
                          "moves = ", R"([["A_1"],["..."]])", "moves = None", "<think>or",
                          "<answer></answer>", R"(moves = [["<name>"]])"})
    all_read_as("actors", "unreadable", {draft + "\nNo, again.\n" + end});
  const std::string start = "(3,3,1)\n(3,1,0)\n(3,2,1)\n";
  all_read_as(
      "missionaries", "unreadable",
      {start + "(3,0", start + "...\n(0,0,0)", start + "and now\n(3,0,0)\n(3,1,1)\n(1,1,0)",
       "(3,3,1) -> (3,1,0) -> (3,2,1) ->", "3 3 < 0 0\n3 1 > 0 2\n3 2 < 0 1\n3 0", "(3,3,1)"});
}

TEST_CASE("numbered steps that skip some are not a route") {
  all_read_as("missionaries", "unreadable", {"5. (3,1,1)\n6. (1,1,0)\n7. (2,2,1)"});
  all_read_as("farmer", "unreadable",
              {"5. farmer, cabbage\n6. farmer\n7. farmer, goat",
               "1. farmer, goat\n2. farmer\n5. farmer, cabbage\n6. farmer"});
}

TEST_CASE("prose is not misread") {
  all_read_as("farmer", "unreadable",
              {"[farmer, wolf, goat, cabbage]", "We have:\n- wolf\n- goat\n- cabbage",
               "Left: wolf, cabbage\nRight: farmer, goat"});
  all_read_as("missionaries", "unreadable",
              {"The boat can take [(1,0),(2,0),(0,1),(0,2),(1,1)] and no more.",
               "We start at (3,3,1) [1]."});
}

TEST_CASE("spans point into the text, and stated totals are compared with the replay") {
  const Referee referee(catalogue_puzzle("missionaries"));
  const Reader reader(referee.puzzle(), {});
  const std::string text = "<think>x</think>\n(3,3,1)\n(3,1,0)\n(3,2,1)\nSolution length: ";
  const auto notes = [&](const char* length) {
    const Reading reading = reader.read_text(text + length).readings.at(0);
    REQUIRE(reading.spans.size() == 2);
    CHECK(reading.spans[0].begin == text.find("(3,1,0)"));
    return claims::mismatches(referee, reading, referee.replay(reading.route));
  };
  CHECK(notes("2").empty());
  CHECK_THAT(notes("3").at(0), Says("counts states"));
  CHECK_THAT(notes("9").at(0), Says("9 crossings but has 2."));
}

TEST_CASE("a long run of any one sign is unreadable") {
  for (const char* piece : {"[", "(", "\xFF", "[[#:", "#[[#:\n", "moves =", "<answer>", "[\""}) {
    std::string text;
    while (text.size() < 300'000) text += piece;
    CAPTURE(piece);
    CHECK_THAT(read("farmer", text), Says("unreadable"));
  }
}

TEST_CASE("Markdown and LaTeX are no part of a name or an arrow") {
  all_read_as(
      "actors", pairs,
      {R"(moves = [["A\_2","a\_2"],["A\_2"],["A\_1","A\_2"]])",
       R"($$\text{moves} = [[\text{"A\_2"}, \text{"a\_2"}], [\text{"A\_2"}], [A_1, A_2]]$$)"});
  all_read_as(
      "missionaries", cannibals,
      {R"($(3,3,1) \to (3,1,0) \to (3,2,1) \to (2,1,0)$)",
       R"((3,3,1) \xrightarrow{2C} (3,1,0) \xrightarrow{C} (3,2,1) \xrightarrow{MC} (2,1,0))"});
}

TEST_CASE("a crossing may be a JSON object, if all its keys are known") {
  CHECK(read("farmer", R"([{"step": 1, "passengers": ["farmer", "goat"], "direction": "right"},
                           {"step": 2, "passengers": ["farmer"], "direction": "left"}])") ==
        "> farmer goat|< farmer");
  all_read_as(
      "farmer", "unreadable",
      {R"([{"boat": ["farmer", "goat"]}, {"boat": ["farmer"]}, {"boat": ["wolf"], "times": 2}])",
       R"([{"near": ["farmer", "goat"]}, {"near": ["farmer"]}])"});
}

TEST_CASE("a stated key of a crossing is obeyed or refused") {
  const auto with = [](const std::string& second) {
    return R"([{"load": ["farmer", "goat"]}, {"load": ["farmer"], )" + second + "}]";
  };
  for (const char* back :
       {R"("to": "near bank")", R"("from": "far")", R"("from": "right", "to": "left")"})
    CHECK(read("farmer", with(back)) == "farmer goat|< farmer");
  for (const char* onward : {R"("to": "far")", R"("from": "near side")", R"("direction": "->")"})
    CHECK(verdict("farmer", with(onward)) == "illegal");
  for (const char* odd : {R"("to": "near", "direction": "right")", R"("from": "far", "to": "far")",
                          R"("to": "the moon")", R"("via": "far")"})
    CHECK(verdict("farmer", with(odd)) == "unreadable");
}

TEST_CASE("a program's variable is not its answer") {
  const std::string code =
      "import sys\nmoves = [(1,0),(2,0),(0,1),(0,2),(1,1)]\nprint(bfs(moves))\n";
  all_read_as("missionaries", "unreadable",
              {code, "def solve():\n    moves = []\n    return moves"});
  all_read_as("missionaries", cannibals,
              {code + "\nOutput:\n[(3,3,1), (3,1,0), (3,2,1), (2,1,0)]"});
  all_read_as("actors", pairs,
              {"import sys\nmoves = " + answer,
               "moves = " + draft + "\nOops, let me fix that:\n" + answer});
}

TEST_CASE("an answer may use the words of the rules for a name") {
  all_read_as("sacks", "giles sack_500|giles",
              {R"(moves = [["Giles", "sack worth 500"], ["Giles"]])",
               "moves = [[Giles, sack worth 500], [Giles]]"});
  all_read_as("sacks", "> giles sack_500|< giles", {"-> Giles, sack worth 500\n<- Giles"});
  all_read_as("sacks", "giles sack_500|< giles",
              {"1. Giles takes the sack worth 500 across.\n2. Giles comes back."});
  all_read_as("monkeys", "> big_monkey small_monkey|< big_monkey",
              {"-> big monkey, 1 small monkey\n<- big monkey"});
  all_read_as("monkeys", "> human small_monkey small_monkey|< human",
              {"-> human, 2 small monkeys\n<- human"});
  CHECK(verdict("couples:n=1", R"(moves = [["husband 1", "wife 1"]])") == "optimal");
  CHECK(
      verdict(
          "couples:n=2",
          "-> wife 1, wife 2\n<- wife 1\n-> husband 1, husband 2\n<- wife 2\n-> wife 1, wife 2") ==
      "optimal");
}

TEST_CASE("a plan does not fail by one word for a direction alone") {
  const std::string six =
      "Take the goat across. Return alone. Take the wolf across. Bring the goat back. Take the "
      "cabbage across. Return alone. ";
  CHECK(verdict("farmer", six + "Finally take the goat back.") == "unreadable");
  CHECK(verdict("farmer", six + "Finally take the goat across.") == "optimal");
  CHECK(verdict("farmer", six + "Finally take the wolf back.") == "illegal");
}
