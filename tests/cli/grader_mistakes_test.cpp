// Mistakes that public graders and solvers make. Each test shows that `river audit` does not.
#include "river/tests/support/catch.hpp"
#include "river/tests/support/run.hpp"

namespace {

using nlohmann::json;

constexpr const char* two_pairs = "actors:n=2,seats=2";
const std::string right = R"([["A_2","a_2"],["A_2"],["A_1","A_2"],["A_1"],["A_1","a_1"]])";
const std::string wrong = R"([["A_1","a_2"],["A_1"]])";

json grade(const json& row) {
  const Ran ran = run({"audit", "-", "--json"}, row.dump() + "\n");
  CAPTURE(row.dump(), ran);
  REQUIRE(ran.err.empty());
  return ran.json();
}

json grade_text(const std::string& puzzle, const std::string& text) {
  return grade({{"puzzle", puzzle}, {"text", text}});
}

json grade_claim(const std::string& puzzle, const std::string& key, int value) {
  return grade({{"puzzle", puzzle}, {"claims", {{key, value}}}});
}

void check_illegal(const std::string& puzzle, const std::string& text, int step,
                   const std::string& code) {
  json ruling = grade_text(puzzle, text);
  CAPTURE(text, ruling.dump());
  CHECK(ruling["verdict"] == "illegal");
  CHECK(ruling["step"] == step);
  CHECK(ruling["code"] == code);
}

void check_verdict(const std::string& puzzle, const std::string& text, const std::string& verdict) {
  json ruling = grade_text(puzzle, text);
  CAPTURE(text, ruling.dump());
  CHECK(ruling["verdict"] == verdict);
}

const std::string twelve_states =
    "[(3,3,1), (3,1,0), (3,2,1), (3,0,0), (3,1,1), (1,1,0), (2,2,1), (0,2,0), (0,3,1), (0,1,0), "
    "(0,2,1), (0,0,0)]";

}  // namespace

TEST_CASE("capacity is checked") {
  check_illegal(two_pairs, R"(moves = [["A_1","a_1","A_2","a_2"]])", 1, "over_capacity");
}

TEST_CASE("who is on which bank is checked") {
  check_illegal(two_pairs, R"(moves = [["A_1","a_1"],["A_2"]])", 2, "wrong_bank");
}

TEST_CASE("the boat must alternate") {
  check_illegal(two_pairs, R"(moves = [["A_1","a_1"],["A_2","a_2"]])", 2, "wrong_bank");
  check_illegal("farmer", "-> farmer, goat\n-> farmer, wolf", 2, "wrong_direction");
}

TEST_CASE("the same passenger twice in one boat is refused, and crashes nothing") {
  check_illegal(two_pairs, R"(moves = [["a_1","a_1"]])", 1, "repeated_passenger");
  check_illegal("farmer", R"([["farmer","farmer"]])", 1, "repeated_passenger");
}

TEST_CASE("the final answer is graded, not the first list") {
  auto reply = [](const std::string& draft, const std::string& answer) {
    return "First try: moves = " + draft + "\nThat fails. Final answer:\nmoves = " + answer;
  };
  check_verdict(two_pairs, reply(wrong, right), "optimal");
  check_verdict(two_pairs, reply(right, wrong), "illegal");
}

TEST_CASE("brackets before and after the answer are not part of it") {
  check_verdict(two_pairs, "As in [1], number the pairs [1, 2].\nmoves = " + right + "\nSee [2].",
                "optimal");
}

TEST_CASE("spacing and line breaks do not matter") {
  const std::string spread = json::parse(right).dump(4);
  for (const std::string& text : {"moves=" + right, "moves   =\n\n" + spread,
                                  "moves =\t" + json::parse(right).dump(1, '\t') + "\r\n",
                                  std::string("moves = [ [ 'A_2 ' , ' a_2' ] ,\r\n['A_2'],['A_1',\n"
                                              "'A_2'] , ['A_1'],['A_1','a_1'] ]")})
    check_verdict(two_pairs, text, "optimal");
}

TEST_CASE("nobody is marked wrong for not solving what cannot be solved") {
  for (const char* puzzle : {"actors:n=6,seats=3", "actors:n=20,seats=3"}) {
    check_verdict(puzzle, "No solution exists.", "rightly_impossible");
    json attempt = grade_text(puzzle, R"(moves = [["a_1","a_2"]])");
    CHECK(attempt["solvable"] == false);
    CHECK_THAT(attempt["message"].dump(), Says("This puzzle cannot be solved"));
  }
}

TEST_CASE("a bank with no missionaries has none outnumbered") {
  check_verdict("missionaries", R"([["cannibal","cannibal"]])", "incomplete");
  check_illegal("missionaries", R"([["missionary","missionary"]])", 1, "unsafe_bank");
}

TEST_CASE("states are not counted as crossings") {
  json ruling = grade_text("missionaries", twelve_states + "\nSolution length: 12");
  CHECK(ruling["verdict"] == "optimal");
  CHECK(ruling["cost"] == 11);
  CHECK(grade_claim("missionaries", "minimum", 12)["verdict"] == "refuted");
}

TEST_CASE("a solver's models are not counted as routes") {
  // A solver that names everyone finds 8100 models of the same 4 routes.
  CHECK(grade_claim("missionaries", "routes", 8100)["verdict"] == "refuted");
  CHECK(grade_claim("missionaries", "routes", 4)["verdict"] == "confirmed");
}

TEST_CASE("a depth-first route is not called shortest") {
  // It repeats no arrangement, but all four could have gone at once.
  json ruling = grade({{"puzzle", "actors:n=2,seats=4"},
                       {"route", json::parse(R"([["a_1","a_2"],["a_1"],["A_1","A_2","a_1"]])")},
                       {"claims", {{"optimal", true}}}});
  CHECK(ruling["verdict"] == "refuted");
  CHECK(ruling["cost"] == 3);
  CHECK(ruling["witness"].size() == 1);
}
