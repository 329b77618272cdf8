#include "river/oracles/reading/reading.hpp"
#include "river/puzzle/load.hpp"
#include "river/puzzle/text.hpp"
#include "river/tests/support/catch.hpp"

namespace ranges_test {

using namespace river;
using namespace river::oracle::reading;
using By = Proposal::By;
using Form = Proposal::Form;

Puzzle puzzle_of(const std::string& passengers, const std::string& more = "") {
  return load_puzzle(R"({"format": 1, "boat": {"seats": 4}, "passengers": [)" + passengers + "]" +
                     more + "}");
}
Puzzle couples() {
  return puzzle_of(R"({"name": "husband", "aliases": ["H"], "count": 4},
                      {"name": "wife", "aliases": ["W"], "count": 4})",
                   R"(, "rules": [{"never": "wife[i] and husband and not husband[i]"}])");
}
Puzzle bridge() {
  return puzzle_of(R"({"name": "A", "time": 1}, {"name": "B", "time": 2},
                      {"name": "C", "time": 5}, {"name": "D", "time": 10})");
}
Load wives(std::initializer_list<int> numbers) {
  Load load;
  for (const int number : numbers) load.push_back({1, number});
  return load;
}

// Of a route of one crossing, whose words stand in braces.
std::optional<Objection> objection_to(const Puzzle& puzzle, const std::string& marks, Load load,
                                      By by, Form form = Form::sentences) {
  const Span span{marks.find('{'), marks.find('}') - 1};
  const Proposal proposal{.form = form,
                          .by = by,
                          .span = span,
                          .crossings = {{span, std::move(load), {}, {}}},
                          .ends = Proposal::Ends::short_of_goal,
                          .decisive = 1};
  return check(puzzle, replaced(replaced(marks, "{", ""), "}", ""), proposal).objection;
}

// The other checks ask least of a pattern, so they do not hide this one.
bool is_range(const Puzzle& puzzle, const std::string& marks, Load load, By by = By::pattern,
              Form form = Form::sentences) {
  const auto objection = objection_to(puzzle, marks, std::move(load), by, form);
  return objection && std::string_view(objection->why).find("a range") != std::string_view::npos;
}

TEST_CASE("a load that rests on a range has everyone in it") {
  for (const std::string range : {"wives 1 to 4",
                                  "wife 1 to wife 4",
                                  "wife 1 through wife 4",
                                  "W1 thru W4",
                                  "W1 until W4",
                                  "W1 up to W4",
                                  "W1-W4",
                                  "W1-4",
                                  "W1 - W4",
                                  "W1–W4",
                                  "W1 — W4",
                                  "W1−W4",
                                  "W1~W4",
                                  "W₁–W₄",
                                  "wife_1..wife_4",
                                  "W1...W4",
                                  "W1…W4",
                                  "W1, ..., W4",
                                  "wife 1 (W1) to wife 4 (W4)",
                                  "wives one to four",
                                  "couple 1 to couple 4"}) {
    INFO(range);
    const std::string marks = "{" + range + " cross}.";
    CHECK(is_range(couples(), marks, wives({1})));
    CHECK(is_range(couples(), marks, wives({1, 4})));
    CHECK(is_range(couples(), marks, wives({1, 2, 4})));
    CHECK(is_range(couples(), marks, wives({2, 3, 4})));
    CHECK(!is_range(couples(), marks, wives({1, 2, 3, 4})));
  }
}

TEST_CASE("a range is refused in every form, whoever read it") {
  for (const By by : {By::reader, By::transcriber, By::two_readers, By::pattern})
    CHECK(objection_to(couples(), "{W1-W4 cross}.", wives({1, 4}), by));
  for (const Form form : {Form::loads, Form::states})
    CHECK(is_range(couples(), "{-> W1-W4}", wives({1, 4}), By::pattern, form));
}

TEST_CASE("all those in a range are not everyone") {
  CHECK(is_range(bridge(), "{Everyone from A to C crosses}.", {{0}, {1}, {2}, {3}}));
  CHECK(!is_range(bridge(), "{Everyone from A to C crosses}.", {{0}, {1}, {2}}));
}

TEST_CASE("a broken state may not rest on a range") {
  const std::string text = "W1\nW1-W4";
  const Proposal proposal{.form = Form::states,
                          .by = By::pattern,
                          .span = {0, text.size()},
                          .crossings = {{{0, 2}, wives({1}), {}, {}}},
                          .ends = Proposal::Ends::refused,
                          .decisive = 1,
                          .broken_state = Span{3, text.size()}};
  const auto objection = check(couples(), text, proposal).objection;
  REQUIRE(objection);
  CHECK(objection->span.begin == 3);
}

TEST_CASE("a pair, an arrow and a time are no range") {
  for (const std::string words :
       {"H1-W1", "H1-W4", "W1-W2", "W4-W1", "W1 -> W4", "W1 → W4", "W1 - 4 minutes",
        "W1 together with W4", "W1 to the far bank, W4 too", "W1\n- W4"}) {
    INFO(words);
    CHECK(!is_range(couples(), "{" + words + "}", wives({1})));
  }
}

TEST_CASE("a range beside a crossing counts if the load may come from it") {
  CHECK(is_range(couples(), "Wives 1 to 4 get in. {They cross}.", wives({1, 4})));
  CHECK(is_range(couples(), "{Wife 1} to wife 4 cross.", wives({1})));
  CHECK(!is_range(couples(), "{Wife 1 crosses}. Wives 2 to 4 wait.", wives({1})));
  CHECK(!is_range(couples(), "There are wives 1 to 4. {Wife 1 crosses}.", wives({1})));
}

TEST_CASE("a range of passengers who are alike gives their number") {
  const Puzzle puzzle = puzzle_of(R"({"name": "cannibal", "aliases": ["C"], "count": 3})");
  CHECK(is_range(puzzle, "{C1-C3 cross}.", {{0, 0, 2}}));
  CHECK(objection_to(puzzle, "{C1-C3 cross}.", {{0, 0, 2}}, By::transcriber));
  CHECK(!is_range(puzzle, "{C1-C3 cross}.", {{0, 0, 3}}));
}

TEST_CASE("walkers' letters and ranks make a range too") {
  for (const std::string range : {"A to D", "A-D", "A..D", "A through D", "persons 1 to 4", "P1-P4",
                                  "A (1 min) through D (10 min)"}) {
    INFO(range);
    CHECK(is_range(bridge(), "{" + range + " cross}.", {{0}, {3}}));
    CHECK(!is_range(bridge(), "{" + range + " cross}.", {{0}, {1}, {2}, {3}}));
  }
  CHECK(!is_range(bridge(), "{A-B cross}.", {{0}, {1}}));
  CHECK(!is_range(bridge(), "{1-5 cross}.", {{0}, {2}}));
  CHECK(!is_range(bridge(), "{D-A cross}.", {{0}, {3}}));
}

}  // namespace ranges_test
