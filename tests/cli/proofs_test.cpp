#include <filesystem>

#include "river/tests/support/catch.hpp"
#include "river/tests/support/run.hpp"

using nlohmann::json;

namespace {

std::string missionaries(int m, int c, int seats) {
  return "missionaries:m=" + std::to_string(m) + ",c=" + std::to_string(c) +
         ",seats=" + std::to_string(seats);
}

}  // namespace

TEST_CASE("a strategy's route is legal, and any minimum that it gives is the search's") {
  std::vector<std::string> names = {"couples:n=1,seats=4", "couples:n=7,seats=4",
                                    "actors:n=6,seats=7", "couples:n=3",
                                    "shepherds:pairs=9,seats=5"};
  for (int m = 0; m <= 7; ++m)
    for (int c = 0; c <= 7; ++c)
      for (int seats = 1; seats <= 4; ++seats) names.push_back(missionaries(m, c, seats));
  std::string rows;
  for (const std::string& name : names) {
    json row = run({"strategy", name, "--json"}).json();
    row["puzzle"] = row["id"] = name;
    row["claims"]["solvable"] = row["status"] == "solved";
    if (row.contains("minimum")) row["claims"]["minimum"] = row["minimum"];
    rows += row.dump() + "\n";
  }
  const std::vector<json> verdicts = run({"audit", "-", "--json"}, rows).json_lines();
  REQUIRE(verdicts.size() == names.size());
  for (const json& verdict : verdicts) {
    CAPTURE(verdict);
    CHECK(verdict["ok"] == true);
  }
}

TEST_CASE("the escort prints states, and its text is an answer that the auditor reads") {
  const Ran ran = run({"strategy", "missionaries:m=3,c=2"});
  CHECK_THAT(ran.out, Says("3 2 < 0 0\n2 1 > 1 1\n2 2 < 1 0\n1 1 > 2 1\n2 1 < 1 1\n1 0 > 2 2\n1 1 "
                           "< 2 1\n0 0 > 3 2\n"));
  CHECK(run({"audit", "-", "--puzzle", "missionaries:m=3,c=2", "--json"}, ran.out)
            .json()["verdict"] == "optimal");
  const std::string pairs = run({"strategy", "couples:n=5,seats=4"}).out;
  CHECK(run({"audit", "-", "--puzzle", "couples:n=5,seats=4", "--json"}, pairs).json()["verdict"] ==
        "optimal");
}

TEST_CASE("a strategy claims no more than is proved") {
  const json roomy = run({"strategy", "couples:n=9,seats=6", "--json"}).json();
  CHECK(roomy["cost"] == 15);
  CHECK_FALSE(roomy.contains("minimum"));
  CHECK_THAT(roomy["idea"].get<std::string>(), Says("not always"));
  for (const char* name : {"farmer", "missionaries:m=9,c=3,margin=1"})
    CHECK(run({"strategy", name}).exit == 3);
  CHECK(run({"strategy", "actors:n=1000000,seats=3", "--json"}).json()["theorem"] == "three-seats");
}

TEST_CASE("a theorem is cited only for the puzzles that it covers") {
  auto theorem = [](const std::string& name, std::string_view file = "") {
    return run({"solve", name, "--json"}, file).json().value("theorem", "");
  };
  CHECK(theorem("couples:n=4") == "two-seats");
  CHECK(theorem("shepherds:pairs=6,seats=3") == "three-seats");
  CHECK(theorem("missionaries:m=5,c=4") == "two-seat-bound");
  for (const char* name : {"couples:n=3", "actors:n=5,seats=3", "missionaries:m=4,c=4,margin=1"})
    CHECK(theorem(name).empty());
  json file = run({"show", "missionaries:m=5,c=4", "--json"}).json();
  CHECK(theorem("-", file.dump()) == "two-seat-bound");
  file["passengers"][1]["rows"] = false;
  CHECK(theorem("-", file.dump()).empty());
}

TEST_CASE("a route too big to search is graded by the theorem") {
  const std::string row = run({"strategy", missionaries(20000, 10000, 2), "--json"}).out;
  const json verdict = run({"audit", "-", "--json", "--max-arrangements", "10"}, row).json();
  CHECK(verdict["verdict"] == "optimal");
  CHECK(verdict["minimum"] == 2 * 30000 - 3);
}

TEST_CASE("the checker lets verify pass a puzzle beyond the other oracles") {
  const Ran ran = run({"verify", "actors:n=100,seats=4", "--json"});
  CHECK(ran.exit == 0);
  const json checker = ran.json()["checks"][0]["methods"].back();
  CHECK(checker["method"] == "checker");
  CHECK(checker["minimum"] == 197);
}

TEST_CASE("an audit saves certificates that river-check accepts") {
  const TempDir dir;
  const std::string rows = R"({"puzzle": "actors:n=6,seats=3", "text": "impossible"})"
                           "\n"
                           R"({"puzzle": "farmer", "route": [["farmer"]]})";
  const auto verdicts =
      run({"audit", "-", "--json", "--certificates", dir.path("new")}, rows).json_lines();
  const std::string certificate = verdicts.at(0)["certificate"];
  const std::string puzzle =
      certificate.substr(0, certificate.rfind(".certificate")) + ".puzzle.json";
  CHECK(run_program({built("river-check"), puzzle, certificate}).exit == 0);
  CHECK_FALSE(verdicts.at(1).contains("certificate"));
}

TEST_CASE("prove writes nothing when its budget runs out") {
  const TempDir dir;
  CHECK(run({"prove", "family", "--max-arrangements", "3", "-o", dir.path("proof.json")}).exit ==
        3);
  CHECK(std::filesystem::is_empty(dir.path("")));
}
