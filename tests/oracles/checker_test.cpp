// The checker against certificates written by hand, each with one fault put in.
#include "river/oracles/checker/checker.hpp"

#include <bitset>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "river/tests/support/catch.hpp"
#include "river/tests/support/run.hpp"

namespace {

using nlohmann::json;
using river::checker::check;
using river::checker::Verdict;

// Two go, one comes back, two go.
const json children = R"({"format": 1,
  "puzzle": {"boat": {"seats": 2}, "passengers": [{"name": "child", "count": 3}]},
  "claim": {"status": "solved", "minimum": 3, "routes": "1"}, "bound": 3,
  "route": [["child", "child"], ["child"], ["child", "child"]],
  "labels": [[0, 0, [0], []], [1, 1, [2], []], [1, 1, [1], []], [2, 0, [1], []]]})"_json;

// The same, told apart by a rule that never holds: 3 pairs can go, and 2 can come back.
const json numbered = R"({"format": 1,
  "puzzle": {"boat": {"seats": 2}, "passengers": [{"name": "a", "count": 3}],
             "rules": [{"never": "a[i] > 1"}]},
  "claim": {"status": "solved", "minimum": 3, "routes": "6"}, "bound": 3,
  "route": [["a_1", "a_2"], ["a_1"], ["a_1", "a_3"]],
  "labels": [[0, 0, [], [[0, 3]]], [1, 1, [], [[0, 1], [1, 2]]], [1, 1, [], [[0, 2], [1, 1]]],
             [2, 0, [], [[0, 2], [1, 1]]]]})"_json;

const json timed = R"({"format": 1,
  "puzzle": {"boat": {"seats": 2}, "passengers": [{"name": "a", "time": 1}, {"name": "b", "time": 5}]},
  "claim": {"status": "solved", "minimum": 5, "routes": "1"}, "bound": 5, "route": [["a", "b"]],
  "labels": [[0, 0, [0, 0], []], [1, 1, [1, 0], []]]})"_json;

const json one_seat = R"({"format": 1,
  "puzzle": {"boat": {"seats": 1}, "passengers": [{"name": "child", "count": 2}]},
  "claim": {"status": "impossible"}, "bound": null,
  "labels": [[0, 0, [0], []], [0, 1, [1], []]]})"_json;

// Ann may cross only once, so Bob goes with her and brings the boat home.
const json tired = R"({"format": 4,
  "puzzle": {"format": 3, "boat": {"seats": 2, "goal": "near"},
             "passengers": [{"name": "ann"}, {"name": "bob", "goal": "any"}],
             "counters": [{"name": "trips", "next": "trips + 1", "when": "ann", "most": 1}]},
  "claim": {"status": "solved", "minimum": 2, "routes": "1"}, "bound": 2,
  "route": [["ann", "bob"], ["bob"]],
  "labels": [[0, 0, [0, 0], [], [0]], [1, 1, [1, 0], [], [1]], [1, 1, [0, 1], [], [0]],
             [1, 1, [1, 1], [], [1]]]})"_json;

// One rower. The counters go (0, 0), (2, 0), (1, 2), (0, 1), and the goal is the last of these.
const json rounds = R"({"format": 4,
  "puzzle": {"format": 3, "boat": {"seats": 1}, "passengers": [{"name": "a"}],
             "counters": [{"name": "turn", "next": "turn - boat", "modulo": 3},
                          {"name": "last", "next": "turn", "most": 2, "goal": 1}]},
  "claim": {"status": "solved", "minimum": 3, "routes": "1"}, "bound": 3,
  "route": [["a"], ["a"], ["a"]],
  "labels": [[0, 0, [0], [], [0, 0]], [1, 1, [1], [], [2, 0]], [2, 0, [0], [], [1, 2]]]})"_json;

// Sets the values at some JSON pointers. The string "drop" removes one.
json with(json certificate, const std::string& changes) {
  const json parsed = json::parse("{" + changes + "}");
  for (const auto& [path, value] : parsed.items()) {
    if (value == "drop") {
      certificate = certificate.patch(json::array({{{"op", "remove"}, {"path", path}}}));
    } else {
      certificate[json::json_pointer(path)] = value;
    }
  }
  return certificate;
}

std::string said(const Verdict& verdict) {
  constexpr const char* names[] = {"proved: ", "rejected: ", "unreadable: ", "undecided: "};
  CHECK(verdict.claim.empty() == (verdict.status != Verdict::Status::proved));
  return names[static_cast<int>(verdict.status)] + verdict.message;
}

std::string said(const json& certificate, const std::string& changes = "") {
  const json changed = with(certificate, changes);
  return said(check(changed["puzzle"].dump(), changed.dump()));
}

using Table = std::vector<std::pair<std::string, std::string>>;

void expect(const json& certificate, const std::string& status, const Table& table) {
  for (const auto& [changes, words] : table) {
    CAPTURE(changes);
    const std::string text = said(certificate, changes);
    CHECK(text.starts_with(status));
    CHECK_THAT(text, Says(words));
  }
}

}  // namespace

// A farmer with three free seats must first take every item that is at odds with all the others.
// There are so many loads that the checker prunes them.
TEST_CASE("among many loads, the only legal one is not missed") {
  constexpr int items = 10;
  const auto item = [](int i) { return std::string(1, static_cast<char>('a' + i)); };
  for (unsigned bits = 0; bits < 1U << items; ++bits) {
    const std::bitset<items> at_odds(bits);
    if (at_odds.count() != 3 && at_odds.count() != 4) continue;
    json puzzle = R"({"boat": {"seats": 4}, "passengers": [{"name": "farmer"}]})"_json;
    for (int i = 0; i < items; ++i) {
      puzzle["passengers"].push_back({{"name", item(i)}, {"rows", false}});
      if (!at_odds[i]) continue;
      std::string another;
      for (int j = 0; j < items; ++j)
        if (j != i) another += (another.empty() ? "" : " or ") + item(j);
      puzzle["rules"].push_back({{"never", item(i) + " and not farmer and (" + another + ")"}});
    }
    json stuck = one_seat;
    stuck["puzzle"] = puzzle;
    stuck["labels"] = {{0, 0, std::vector(items + 1, 0), json::array()}};
    CAPTURE(at_odds);
    CHECK(said(stuck).starts_with(at_odds.count() == 3 ? "rejected" : "proved"));
  }
}

TEST_CASE("the statement says what was proved") {
  CHECK(said(children) ==
        "proved: for the puzzle with 3 \"child\", 2 seats, 0 rules and no limit, the minimum is 3 "
        "crossings, with 1 route");
  expect(numbered, "proved", {{"", "3 crossings, with 6 routes"}});
  expect(timed, "proved", {{R"("/puzzle/limit": 5)", "a limit of 5, the minimum is a time of 5"}});
  expect(one_seat, "proved",
         {{"", "impossible: no route meets the goal"},
          {R"("/puzzle/rules": [{"never": "child"}], "/labels": [])", "the start is not safe"}});
  expect(children, "proved",
         {{R"("/puzzle/limit": 2, "/claim": {"status": "impossible"}, "/route": "drop")",
           "no route that meets the goal costs less than 3"},
          {R"("/puzzle/passengers/0/goal": "any", "/claim/minimum": 0, "/bound": 0, "/route": [],
              "/labels": [])",
           "0 crossings, with 1 route"}});
}

TEST_CASE("each check of the labels and the claim can fail") {
  expect(
      children, "rejected",
      {{R"("/labels/0/0": 1)", "the start does not have label 0"},
       {R"("/labels/0": "drop")", "the start does not have label 0"},
       {R"("/labels/1/0": 2)", "labels[0]: from label 0, a crossing that costs 1 leads to [1,[2]"},
       {R"("/labels/3": "drop")", "which is not listed"},
       {R"("/labels/4": [2, 1, [3], []])", "labels[4]: it meets the goal"},
       {R"("/labels/4": [1, 1, [2], []])", "labels[4]: the same arrangement as row 1"},
       {R"("/labels/3/0": 3)", "labels[3]: the label is not below the bound"},
       {R"("/claim/routes": "2")", "the recount gives \"1\""},
       {R"("/claim/minimum": 2)", "the minimum is not the bound"},
       {R"("/bound": null)", "the minimum is not the bound"},
       {R"("/puzzle/limit": 2)", "the minimum is above the limit"},
       {R"("/puzzle/rules": [{"never": "child = 3"}])", "the start is not safe"},
       {R"("/claim": {"status": "impossible"}, "/route": "drop")", "null or above the limit"},
       {R"("/claim": {"status": "impossible"}, "/route": "drop", "/puzzle/limit": 3)",
        "null or above the limit"},
       {R"("/claim": {"status": "impossible"}, "/route": "drop", "/bound": null)", "not listed"}});
  expect(numbered, "rejected",
         {{R"("/labels/4": [1, 1, [], [[1, 2], [0, 1]]])", "the same arrangement as row 1"},
          {R"("/claim/routes": "1")", "the recount gives \"6\""}});
  expect(timed, "rejected", {{R"("/labels/1/0": 2)", "has label 2"}});
  expect(one_seat, "rejected", {{R"("/puzzle/boat/seats": 2)", "not listed"}});
}

TEST_CASE("each check of the route can fail") {
  expect(children, "rejected",
         {{R"("/route/0/2": "child")", "route[0]: there are more heads than seats"},
          {R"("/route/1": [])", "route[1]: nobody aboard rows"},
          {R"("/puzzle/passengers/0/rows": false)", "route[0]: nobody aboard rows"},
          {R"("/route/0": ["child"], "/route/1/1": "child")", "route[1]: no \"child\" is left"},
          {R"("/route/0/0": "child_1")", "route[0][0]: \"child_1\" is not a passenger"},
          {R"("/puzzle/rules": [{"never": "child = 1", "where": "boat"}])", "route[1]: the load"},
          {R"("/puzzle/rules": [{"never": "child = 1"}])", "route[0]: a bank breaks"},
          {R"("/route/2": "drop")", "does not end at the goal"},
          {R"("/route/3": ["child"])", "route[3]: the route now costs more"},
          {R"("/bound": 4, "/claim/minimum": 4)", "it costs only 3"}});
  expect(numbered, "rejected",
         {{R"("/route/1/0": "a_3")", "route[1]: no \"a_3\" is left"},
          {R"("/route/0/1": "a_1")", "route[0]: no \"a_1\" is left"},
          {R"("/route/0/1": "a")", "not a passenger"},
          {R"("/route/0/1": "a_02")", "not a passenger"},
          {R"("/route/0/1": "a_4")", "not a passenger"},
          {R"("/route/0/1": "a_18446744073709551618")", "not a passenger"}});
}

TEST_CASE("a family may start on both banks") {
  const json split = R"({"format": 1,
    "puzzle": {"boat": {"seats": 2}, "rules": [{"never": "a[i] + b[i] > 2"}],
               "passengers": [{"name": "a", "count": 2}, {"name": "b", "count": 2, "start": "far"}]},
    "claim": {"status": "solved", "minimum": 1, "routes": "1"}, "bound": 1,
    "route": [["a_1", "a_2"]], "labels": [[0, 0, [], [[2, 2]]]]})"_json;
  expect(split, "proved", {{"", "1 crossing, with 1 route"}});
  expect(split, "rejected",
         {{R"("/labels/0/3": [[0, 2]])", "the start does not have label 0"},
          {R"("/route/0/1": "b_2")", "route[0]: no \"b_2\" is left"},
          {R"("/route": [["a_1"], ["a_2"]])", "route[1]: no \"a_2\" is left"},
          {R"("/route": [["a_1"], ["a_1", "b_2"]])", "route[1]: the route now costs more"}});
}

TEST_CASE("rows are told apart when there are more than 2^64 arrangements") {
  json wide = with(one_seat, R"("/puzzle/passengers": [], "/labels": [])");
  constexpr int kinds = 70;
  wide["labels"].push_back({0, 0, std::vector<int>(kinds), json::array()});
  for (int k = 0; k < kinds; ++k) {
    wide["puzzle"]["passengers"].push_back({{"name", std::string(k + 1, 'a')}});
    wide["labels"].push_back({0, 1, std::vector<int>(kinds), json::array()});
    wide["labels"].back()[2][k] = 1;
  }
  CHECK_THAT(said(wide), Says("no route meets the goal"));
  CHECK_THAT(said(wide, R"("/labels/1": "drop")"), Says("is not listed"));
  CHECK_THAT(said(wide, R"("/labels/1/1": 0, "/labels/1/2/0": 0)"),
             Says("same arrangement as row 0"));
}

TEST_CASE("a certificate is read strictly") {
  expect(children, "unreadable",
         {{R"("/format": 5, "/islands": 1)", "format 5 is newer"},
          {R"("/format": "drop")", "missing key \"format\""},
          {R"("/claim/named_routes": "6")", "claim: unknown key"},
          {R"("/claim/status": "impossible")", "claim: unknown key"},
          {R"("/claim": {"status": "impossible"})", "has no route"},
          {R"("/claim/routes": 1)", "expected a string"},
          {R"("/bound": 3.0)", "bound: expected a whole number"},
          {R"("/bound": 9223372036854775807)", "bound: expected a whole number"},
          {R"("/labels/0/0": -1)", "labels[0][0]: expected"},
          {R"("/labels/0/1": 2)", "labels[0][1]: expected"},
          {R"("/labels/0/2": [4])", "labels[0][2][0]: expected"},
          {R"("/labels/0/2": [0, 0])", "too many"},
          {R"("/labels/0/3": "drop")", "too few"}});
  expect(numbered, "unreadable",
         {{R"("/labels/0/3": [[0, 2]])", "must add up to 3"},
          {R"("/labels/0/3": [[0, 2], [0, 1]])", "the same members"},
          {R"("/labels/0/3": [[0, 3], [1, 0]])", "from 1 to 3"},
          {R"("/labels/0/3": [[2, 3]])", "from 0 to 1"},
          {R"("/puzzle/passengers/1": {"name": "a_1"})", "also a member of \"a\""},
          {R"("/puzzle/rules/0/never": ")" + std::string(200'000, '(') + '"', "100 deep"}});

  const std::string puzzle = children["puzzle"].dump(), text = children.dump();
  for (const auto& [bad, words] : Table{{R"({"bound": 9,)" + text.substr(1), "repeated key"},
                                        {text + "1", "not valid JSON"},
                                        {text + '\0' + "1", "zero byte"},
                                        {std::string(200'000, '['), "100 deep"}})
    CHECK_THAT(said(check(puzzle, bad)), Says(words));
  for (std::size_t size = 0; size < text.size(); ++size)
    CHECK(check(puzzle, text.substr(0, size)).status == Verdict::Status::unreadable);
}

TEST_CASE("every digit is read, in a number and in a name") {
  for (char digit = '0'; digit <= '9'; ++digit) {
    const std::string name = std::string("a") + digit;
    json certificate = timed;
    certificate["puzzle"]["passengers"][0]["name"] = certificate["route"][0][0] = name;
    certificate["puzzle"]["rules"][0]["never"] = name + " > 1" + digit;
    CHECK_THAT(said(certificate), Says("proved: "));
  }
}

TEST_CASE("a comparison may reach 2^62, and no more") {
  const auto with_constant = [](const std::string& constant) {
    return said(one_seat, R"("/puzzle/passengers": [{"name": "a", "count": 1000000000}],
        "/labels": [], "/puzzle/rules": [{"never": ")" +
                              std::string("1000000000 * a + 1000000000 * a + 1000000000 * a + "
                                          "1000000000 * a + 611686018 * a > ") +
                              constant + "\"}]");
  };
  CHECK_THAT(with_constant("427387904"), Says("the start is not safe"));
  CHECK_THAT(with_constant("427387905"), Says("2^62"));
}

TEST_CASE("UTF-16 is read after a byte-order mark, and never guessed") {
  const bool big_endian = GENERATE(false, true);
  const auto said_of = [&](const std::u16string& units, std::size_t bytes_cut = 0) {
    std::string bytes;
    for (const char16_t unit : units) {
      const char high = static_cast<char>(unit >> 8), low = static_cast<char>(unit);
      bytes += big_endian ? std::string{high, low} : std::string{low, high};
    }
    bytes.resize(bytes.size() - bytes_cut);
    const json certificate =
        with(one_seat, R"("/puzzle/passengers/0/name": "\u00e9\u5b50\ud83d\udc10")");
    return said(check(bytes, certificate.dump()));
  };
  const std::u16string mark = u"\uFEFF";
  const std::u16string puzzle =
      u"{\"boat\": {\"seats\": 1}, "
      u"\"passengers\": [{\"name\": \"\u00e9\u5b50\U0001F410\", \"count\": 2}]}";
  CHECK_THAT(said_of(mark + puzzle), Says("proved: "));
  CHECK_THAT(said_of(puzzle), Says("unreadable: ") && Says("UTF-16 needs a byte-order mark"));
  CHECK_THAT(said_of(mark), Says("not valid JSON"));
  CHECK(said_of(mark + u"{}", 1) == "unreadable: puzzle: not valid UTF-16 at byte 5");
  for (const char16_t half : {char16_t{0xD83D}, char16_t{0xDC10}}) {
    CHECK(said_of(mark + half + puzzle) == "unreadable: puzzle: not valid UTF-16 at byte 3");
    CHECK(said_of(mark + half) == "unreadable: puzzle: not valid UTF-16 at byte 3");
  }
}

TEST_CASE("any other file is UTF-8") {
  CHECK_THAT(said(check("\xEF\xBB\xBF" + one_seat["puzzle"].dump(), one_seat.dump())),
             Says("proved: "));
  CHECK_THAT(said(check("{\"name\": \"\xE9\"}", one_seat.dump())),
             Says("unreadable: ") && Says("column 12") && Says("ill-formed UTF-8"));
}

TEST_CASE("the puzzle must be the same, but for its wording") {
  const auto against = [](const std::string& changes) {
    return said(check(with(numbered["puzzle"], changes).dump(), numbered.dump()));
  };
  CHECK_THAT(against(R"("/name": "x", "/description": "y", "/passengers/0/aliases": ["b"],
                        "/rules/0": {"never": "a[i]>1", "why": "z", "where": "banks"})"),
             Says("proved: "));
  for (const char* changes : {R"("/boat/seats": 3)", R"("/boat/start": "far")", R"("/limit": 9)",
                              R"("/rules": [])", R"("/rules/0/where": "boat")",
                              R"("/rules/0/never": "a[i] >= 1")", R"("/passengers/0/count": 4)",
                              R"("/passengers/0/goal": "any")", R"("/passengers/0/time": 1)"})
    CHECK_THAT(against(changes), Says("made for another puzzle"));
}

TEST_CASE("counters and the boat's goal are stated, and forgeries fail") {
  CHECK(said(tired) ==
        R"(proved: for the puzzle with 1 "ann", 1 "bob", 2 seats, a boat that must end at "near", )"
        R"(the counter "trips" (most 1, start 0, next "trips + 1" when "ann"), 0 rules and no )"
        "limit, the minimum is 2 crossings, with 1 route");
  expect(rounds, "proved", {{"", R"("turn" (modulo 3, start 0)"}, {"", R"(next "turn", goal 1)"}});
  expect(tired, "rejected",
         {{R"("/labels/3": "drop")", "leads to [1,[1,1],[],[1]], which is not listed"},
          {R"("/labels/3/4/0": 0)", "not listed"},
          {R"("/puzzle/counters/0/start": 1)", "route[0]: a counter leaves its range"},
          {R"("/puzzle/counters/0/next": "trips - 1")", "route[0]: a counter leaves its range"},
          {R"("/puzzle/counters/0/when": "drop")", "route[1]: a counter leaves its range"},
          {R"("/puzzle/boat/goal": "drop")", "it meets the goal"},
          {R"("/route/1": "drop", "/bound": 1, "/claim/minimum": 1, "/labels": [])",
           "not end at the goal"}});
  expect(rounds, "rejected",
         {{R"("/puzzle/counters/1/goal": "drop")", "it meets the goal"},
          {R"("/puzzle/counters/1/goal": 2)", "does not end at the goal"}});
  for (const char* changes :
       {R"("/boat/goal": "drop")", R"("/counters": [])", R"("/counters/0/goal": 1)",
        R"("/counters/0/start": 1)", R"("/counters/0/most": 2)", R"("/counters/0/next": "1")",
        R"("/counters/0/when": "bob")", R"("/counters/0/most": "drop", "/counters/0/modulo": 2)"})
    CHECK_THAT(said(check(with(tired["puzzle"], changes).dump(), tired.dump())),
               Says("made for another puzzle"));
  const json reworded =
      with(tired["puzzle"], R"("/counters/0/next": "trips+1", "/counters/0/sentence": "x")");
  CHECK_THAT(said(check(reworded.dump(), tired.dump())), Says("proved: "));
}

TEST_CASE("a land sees the new counters, and the boat and a land in passing see the old") {
  const auto never = [](const std::string& condition, const std::string& where) {
    return R"("/puzzle/islands": ["rock"], "/labels": [],
        "/puzzle/legs": [{"between": ["near", "far"], "past": "rock"}],
        "/puzzle/rules": [{"never": ")" +
           condition + R"(", "where": ")" + where + "\"}]";
  };
  expect(rounds, "rejected",
         {{never("turn = 2", "boat"), "route[1]: the load breaks a rule"},
          {never("turn = 2 and a", "rock"), "route[1]: the load breaks a rule of the land"},
          {never("turn = 2", "rock"), "route[0]: a bank breaks"},
          {never("turn = 0", "far"), "the start is not safe"}});
}

TEST_CASE("counters see families and those who stay") {
  // Two fares must be paid. With one seat, either head goes over and back, and may stay aboard.
  const json fares = R"({"format": 4,
    "puzzle": {"format": 3, "boat": {"seats": 2, "stay": true}, "rules": [{"never": "a[i] > 1"}],
               "passengers": [{"name": "a", "count": 2, "goal": "any"}],
               "counters": [{"name": "paid", "next": "paid + a", "most": 2, "goal": 2}]},
    "claim": {"status": "solved", "minimum": 1, "routes": "1"}, "bound": 1,
    "route": [["a_1", "a_2"]], "labels": [[0, 0, [], [[0, 2]], [0]]]})"_json;
  expect(fares, "proved",
         {{"", "1 crossing, with 1 route"},
          {R"("/puzzle/boat/seats": 1, "/bound": 2, "/claim/minimum": 2, "/claim/routes": "4",
              "/route": [{"load": ["a_1"], "stay": ["a_1"]}, ["a_1"]],
              "/labels/1": [1, 1, [], [[0, 1], [1, 1]], [1]], "/labels/2": [1, 1, [], [[0, 1], [2, 1]], [1]])",
           "2 crossings, with 4 routes"}});
}

TEST_CASE("an estimate claims nothing from a counter or the boat's goal") {
  // With Bob alone across, the estimate is 2, which disposes of that row.
  const json estimated =
      with(tired, R"("/estimate": "carrying", "/claim/routes": "drop", "/labels/2": "drop")");
  expect(estimated, "proved", {{"", "the minimum is 2 crossings"}});
  expect(estimated, "rejected", {{R"("/labels": [])", "the start does not have label 0"}});
  // The true minimum is 1. As a weight limit, either rule would make it 3.
  const json slow = with(children, R"("/format": 4, "/estimate": "carrying", "/labels": [],
      "/claim/routes": "drop", "/puzzle/format": 3, "/puzzle/boat/seats": 3,
      "/puzzle/counters": [{"name": "n", "next": "n", "start": 3, "most": 3}])");
  for (const std::string never : {"child > 2 + n", "child + n > 2*n"})
    expect(slow, "rejected",
           {{R"("/puzzle/rules": [{"where": "boat", "never": ")" + never + "\"}]", "label 0"}});
  expect(
      with(
          timed,
          R"("/format": 4, "/estimate": "regular", "/labels": [], "/claim/routes": "drop", "/puzzle/format": 3)"),
      "rejected",
      {{R"("/puzzle/boat/goal": "far")", "no goal for the boat"},
       {R"("/puzzle/counters": [{"name": "n", "next": "0", "most": 0}])", "no counters"}});
}

TEST_CASE("counters are read strictly") {
  expect(tired, "unreadable",
         {{R"("/format": 2)", "need format 4"},
          {R"("/format": 3, "/estimate": "carrying", "/puzzle/counters": [])", "need format 4"},
          {R"("/claim/routes": "drop")", "missing key \"routes\""},
          {R"("/labels/0/4": "drop")", "too few"},
          {R"("/labels/0/4": [0, 0])", "too many"},
          {R"("/labels/0/4": [2])", "from 0 to 1"},
          {R"("/puzzle/counters": [])", "labels[0]: too many"},
          {R"("/puzzle/counters/0/next": "ann[i]")", "only a rule may have [i]"},
          {R"("/puzzle/counters/0/name": "Boat")", "reserved"},
          {R"("/puzzle/islands": ["trips"])", "already used"}});
  expect(rounds, "proved", {{R"("/puzzle/counters/0/when": "last < 3")", "3 crossings"}});
}

TEST_CASE("every refused puzzle file is refused") {
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator("golden/refused")) {
    CAPTURE(entry.path());
    std::ostringstream text;
    text << std::ifstream(entry.path()).rdbuf();
    CHECK(said(check(text.str(), children.dump())).starts_with("unreadable: puzzle"));
    ++files;
  }
  CHECK(files > 50);
}

TEST_CASE("any script is read, and text stays text") {
  const json named = with(timed, R"("/puzzle/passengers/0/name": "山𐐀", "/route/0/0": "山𐐀")");
  CHECK_THAT(said(check("\xEF\xBB\xBF" + named["puzzle"].dump() + "\r\n", named.dump())),
             Says("proved: for the puzzle with 1 \"山𐐀\""));
  expect(children, "rejected",
         {{R"("/route/0/0": "\u001b[2J\n\u009b\u202e")", R"("\u001b[2J\n\u009b\u202e" is not)"}});
}

TEST_CASE("the command gives each status its exit code") {
  const TempDir dir;
  const std::string program = built("river-check"), text = children.dump();
  const std::string puzzle = dir.write("puzzle.json", children["puzzle"].dump());
  const Ran proved = run_program({program, "--json", puzzle, "-"}, text);
  CHECK(proved.exit == 0);
  CHECK(proved.json()["claim"] == children["claim"]);
  CHECK(run_program({program, puzzle, "-"}, one_seat.dump()).exit == 1);
  const Ran missing = run_program({program, "--json", puzzle, dir.path("none")});
  CHECK(missing.exit == 2);
  CHECK(missing.json()["status"] == "unreadable");
  CHECK(run_program({program, puzzle, dir.path()}).exit == 2);
  CHECK(run_program({program, "--max-work", "5", puzzle, "-"}, text).exit == 3);
  CHECK_THAT(run_program({program, "--help"}).out, Says("Example:"));
  CHECK(run_program({program, "--version"}).out.starts_with("river-check "));
}
