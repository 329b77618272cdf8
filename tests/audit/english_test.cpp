// Answers in English: what is read, and what is refused rather than guessed.
#include <algorithm>
#include <set>

#include "river/audit/answers/reader.hpp"
#include "river/audit/claims/judge.hpp"
#include "river/audit/claims/judging.hpp"
#include "river/present/words.hpp"
#include "river/puzzle/catalogue.hpp"
#include "river/puzzle/names.hpp"
#include "river/tests/support/catch.hpp"

namespace river::answers {
namespace {

using Is = Reading::Says;

// The route or "impossible", if that is all that the words can mean; or else "?".
std::string read(const char* puzzle_name, const std::string& text) {
  const Puzzle puzzle = catalogue_puzzle(puzzle_name);
  std::set<std::string> found;
  for (const Reading& reading : Reader(puzzle, {}).read_text(text).readings) {
    if (reading.only_withholds) continue;
    std::vector<std::string> loads;
    for (std::size_t i = 0; i < reading.route.size(); ++i) {
      Load load(reading.route[i].begin(), reading.route[i].end());
      std::sort(load.begin(), load.end());
      loads.push_back(joined(head_names(puzzle, load), " "));
    }
    found.insert(reading.says == Is::route        ? joined(loads, "; ")
                 : reading.says == Is::impossible ? "impossible"
                                                  : "?");
  }
  return found.size() == 1 ? *found.begin() : "?";
}

std::string verdict(const char* puzzle_name, const std::string& text) {
  const Referee referee(catalogue_puzzle(puzzle_name));
  const Reading reading = Reader(referee.puzzle(), {}).read_text(text).readings.front();
  REQUIRE(reading.says == Is::route);
  const Replay replay = referee.replay(reading.route, reading.toward);
  return replay.refusal ? name_of(replay.refusal->code) : replay.solved ? "solved" : "incomplete";
}

std::string notes(const char* puzzle_name, const std::string& text) {
  const Referee referee(catalogue_puzzle(puzzle_name));
  const Reading reading = Reader(referee.puzzle(), {}).read_text(text).readings.front();
  REQUIRE(reading.says == Is::route);
  return joined(claims::mismatches(referee, reading, referee.replay(reading.route, reading.toward)),
                " ");
}

void check_all(const char* puzzle, const std::string& expected,
               std::initializer_list<std::string> texts) {
  for (const std::string& text : texts) {
    INFO(text);
    CHECK(read(puzzle, text) == expected);
  }
}

// The judge gives no verdict, though the reader may offer a route with a loose end.
void check_unjudged(const char* puzzle, std::initializer_list<std::string> texts) {
  const claims::Settings settings{[] { return Budget{}; }};
  const auto cache =
      std::make_shared<claims::PuzzleCache>(puzzle, catalogue_puzzle(puzzle), settings);
  for (const std::string& text : texts) {
    INFO(text);
    CHECK(claims::judge(cache, {.text = text}).verdict == claims::Verdict::unreadable);
  }
}

const std::string three = "farmer goat; farmer; farmer wolf";
const std::string three_steps = "1. Take the goat over.\n2. Row back.\n3. Take the wolf over.\n";
const std::string draft = "1. Take the wolf over.\n2. Row back.\n3. Take the goat over.\n";

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long sample runs over several lines.

TEST_CASE("steps are read in any layout") {
  check_all(
      "farmer", three,
      {three_steps, "- **Ferry the goat over.**\n- *Come back alone.*\n- Ferry the wolf over.",
       "1. Take the goat over.\n1. Row back.\n1. Take the wolf over.",
       "### Step 1\nHe rows the goat over.\n### Step 2\nHe rows back.\n### Step 3\nHe rows the "
       "wolf over.",
       "1. Take the goat -> far bank\n2. Return <- alone\n3. Take the wolf -> far bank",
       "1. Take the goat.\n   (1,0,1,0)\n2. Row back.\n   (0,0,1,0)\n3. Take the wolf.\n   "
       "(1,1,1,0)",
       "First I take the goat over, then I come back, and then I take the wolf.",
       "The farmer took the goat across. He came back by himself. Next he took the wolf across.",
       "First, take the goat over.\n\nThen go back.\n\nFinally, take the wolf over.",
       "1. Take the goat over.\n2. Row back.\n\nThen take the wolf over.",
       "Trip 1: farmer and goat cross\nTrip 2: farmer returns\nTrip 3: farmer and wolf cross",
       "| # | Who | Way | Near bank |\n|-|-|-|-|\n| 1 | farmer, goat | → | wolf, cabbage |\n"
       "| 2 | farmer | ← | farmer, wolf, cabbage |\n| 3 | farmer, wolf | → | cabbage |",
       "\\boxed{\\text{Take the goat across, return alone, take the wolf across.}}"});
}

TEST_CASE("a step may hold two crossings, none, or one said twice") {
  check_all(
      "farmer", three,
      {"1. Take the goat over and return alone.\n2. Take the wolf over.",
       "1. Take the goat over.\n2. Leave it there.\n3. Row back.\n4. Take the wolf over.",
       "1. **Goat first:** He takes the goat over.\n2. **Return:** He rows back.\n"
       "3. **Take the wolf:** He brings the wolf to the far side.",
       "1. Put the goat in the boat.\n2. Row across.\n3. Go back for the wolf.\n4. Bring it over.",
       "The goat is taken across. After returning alone, the farmer crosses with the wolf.",
       "1. Take the goat over. Do not take the wolf across.\n2. Return without the goat.\n"
       "3. Take the wolf (or the cabbage) over. If you took the goat back now, nothing is gained.",
       "1. Take the goat over, because the wolf won't eat the cabbage.\n2. Return.\n"
       "3. Take the wolf over, leaving the cabbage behind."});
}

TEST_CASE("passengers are counted, numbered and named in many ways") {
  check_all("missionaries", "cannibal cannibal; cannibal; missionary cannibal",
            {"Two cannibals cross. A cannibal returns. One missionary and one cannibal cross.",
             "1. Send 2C to bank 2.\n2. Send 1C to bank 1.\n3. Send 1M1C to bank 2.",
             "Move 1: 2 cannibals from east to west\nMove 2: 1 cannibal from west to east\n"
             "Move 3: 1 missionary, 1 cannibal from east to west",
             "1. Two of the cannibals row over.\n2. One cannibal brings the boat back.\n"
             "3. A missionary takes a cannibal across."});
  check_all("couples", "husband_1 wife_1; husband_1; wife_2 wife_3",
            {"1. Husband 1 and his wife cross.\n2. Husband 1 returns.\n3. Wife 2 and wife 3 cross.",
             "H1 rows over with his wife. Have H1 return. W2 and W3 cross.",
             "Couple 1 crosses, H1 rows back, then W2 and W3 go over.",
             "1. $H_1$ and $W_{1}$ cross.\n2. H₁ returns.\n3. Wives 2 and 3 cross."});
  check_all("actors", "agent_1 actor_1; agent_1; actor_2 actor_3",
            {"1. A_1 and a_1 cross.\n2. Agent 1 returns.\n3. Actors a2 and a3 cross."});
  check_all(
      "bridge", "A B; A; C D",
      {"A and B cross, A returns, C and D cross.",
       "1. Person A and Person B walk over (2 min).\n2. A takes the torch back.\n3. C + D go.",
       "A and B cross (2) → A returns (1) → C and D cross (10)",
       "A classic! A takes B across and returns. Then C crosses with D."});
  check_all(
      "bridge:seats=4", "A B C D",
      {"All four cross together.", "As it holds four, they can all go together.",
       "All four of them walk over at once.", "Everyone can walk across at once, in 10 minutes."});
}

TEST_CASE("what was written is judged, not what would be legal") {
  CHECK(verdict("farmer", "1. Take the goat over.\n2. Take the wolf over.") == "wrong_bank");
  CHECK(verdict("farmer", "Take the goat over. Return. Return.") == "wrong_direction");
  CHECK(verdict("farmer", "The goat crosses alone.") == "no_rower");
  CHECK(verdict("farmer", "1. Take the goat and the wolf across.") == "over_capacity");
  CHECK(verdict("bridge", "1. A and A cross.") == "repeated_passenger");
  CHECK(verdict("missionaries", "Two cannibals go to the right. One cannibal goes to the right.") ==
        "wrong_direction");
  CHECK(verdict("farmer", three_steps + "Now everyone has crossed safely.") == "incomplete");
}

TEST_CASE("a plan that is partly understood is not graded") {
  // The plan is right if this step takes the wolf over.
  auto with_third = [](const char* step) {
    return std::string("1. Take the goat over.\n2. Row back.\n3. ") + step +
           "\n4. Bring the goat back.\n5. Take the cabbage over.\n6. Row back.\n7. Take the goat "
           "over.";
  };
  for (const char* step :
       {"Take the fox over.", "Row fox across.", "The farmer and the fox cross.",
        "Cross with the fox.", "He could take the wolf over.", "Repeat for the others.", "Take the",
        "Take the cabbage over. Actually, take the wolf over instead."})
    check_unjudged("farmer", {with_third(step)});
  check_unjudged("farmer",
                 {"1. Take the goat over.\n2. Row back.\n5. Take the wolf over.",
                  "1. Take the goat over.\n2. Row back.\n3. Go on in the same manner.",
                  "Take the goat over (and don't forget to come back). Take the wolf over.",
                  "Take the goat over. Row back. Take the fox over."});
  check_all("couples", "?", {"1. Two wives cross.\n2. One wife returns."});
  check_all("missionaries", "?",
            {"1. A missionary and a cannibal cross.\n2. One of them returns.",
             "1. Two cannibals cross.\n2. Someone returns."});

  const std::string text = with_third("Take the fox over.");
  const Puzzle farmer = catalogue_puzzle("farmer");
  const Span span = Reader(farmer, {}).read_text(text).readings.front().doubt.span;
  CHECK(text.substr(span.begin, span.end - span.begin) == "the fox");
}

TEST_CASE("the final plan is found among drafts, recaps and asides") {
  check_all("farmer", three,
            {draft + "\nWait, that fails. Again:\n" + three_steps,
             draft + "\nFinal answer: take the goat over, row back, and take the wolf over.",
             three_steps + "\nWhy this works:\n1. He takes the goat over first.\n2. It is safe.",
             three_steps + "\nIn summary: take the goat over, then take the wolf over.",
             "Rules:\n1. The boat can carry two.\n2. The farmer must row.\n\nPlan:\n" + three_steps,
             "It is impossible to leave the goat with the wolf. So:\n" + three_steps,
             three_steps + "\nIt is impossible to do it in fewer than 7 crossings.",
             "<think>" + draft + "</think>" + three_steps,
             "[goat, alone, cabbage]\n\nNo. Final answer:\n" + three_steps,
             draft + "\nmoves = [[\"farmer\",\"goat\"],[\"farmer\"],[\"farmer\",\"wolf\"]]"});
  check_all("farmer", "?",
            {three_steps + "\nFinal plan:\n1. Take the goat over.\n2. Take",
             three_steps + "\nFinal answer: take the fox over.",
             three_steps + "\nmoves = [[\"farmer\",\"goat\"],[\"far"});
}

TEST_CASE("arrows, emoji and struck-out words do not hide a step") {
  check_all(
      "farmer", three,
      {"1. → He takes the goat over.\n2. ← Farmer returns.\n3. → He takes the wolf over.",
       "1\uFE0F\u20E3 Take the goat over\n2\uFE0F\u20E3 Row back\n3\uFE0F\u20E3 Take the wolf over",
       "1. Take the goat over.\n2. ~~Take the goat back.~~ Row back.\n3. Take the wolf over."});
}

TEST_CASE("passengers may be named by pairs, by their times, or one of each") {
  check_all("couples:seats=4", "husband_1 husband_2 wife_1 wife_2; husband_1 wife_1",
            {"1. Couples 1 and 2 cross.\n2. Couple 1 returns."});
  check_all("missionaries", "missionary cannibal; missionary",
            {"1. One of each crosses.\n2. The missionary returns."});
  check_all("bridge", "A C; A",
            {"The 1-minute and 5-minute people cross. The 1-minute person returns.",
             "The 1 and 5 minute people cross. The 1 minute person returns.",
             "- 1 and 5 cross\n- 1 returns"});
  check_all("bridge", "A B; A; C D", {"1 and 2 cross, 1 returns, 3 and 4 cross."});
  check_unjudged("bridge", {"2 cross, 1 returns, 2 cross."});
  check_unjudged("bridge:times=1-5-5",
                 {"The 1-minute and 5-minute people cross. The 1-minute person returns."});
  check_all(
      "missionaries", "cannibal cannibal; cannibal",
      {"Two cannibals cross; one rows back.", "1. Two cannibals cross.\n2. One of them returns."});
  check_all("missionaries", "cannibal cannibal; cannibal",
            {"1. Two cannibals cross.\n2. One cannibal returns.\n\nWith four of each the puzzle "
             "has no solution."});
  check_all("family", "?", {"1. One of each crosses.\n2. The father returns."});
}

TEST_CASE("letters that are defined in a list keep their own meanings") {
  check_all("farmer", three,
            {"Let F, G and W denote the farmer, goat and wolf.\n1. F takes G over.\n2. F "
             "returns.\n3. F takes W over."});
}

TEST_CASE("a crossing with an unknown verb is never dropped") {
  check_all("bridge", "A B; A; A C", {"A and B cross. A runs back. A and C cross."});
  check_all("farmer", three,
            {"1. Take the goat over.\n2. Row back.\n3. Leave the goat and haul the wolf across.",
             "Take the goat over. Back he paddleboards. Take the wolf over."});
  check_all("bridge", "A B; A; A C",
            {"A and B cross. A trots back. A and C cross.",
             "A escorts B across (2), A jogs back (1), A escorts C across (5)."});
  check_all("bridge", "A B; A; A C",
            {"First pair: A, B cross.\nTorch return: A.\nSecond pair: A, C cross."});
  check_unjudged("bridge",
                 {"1st crossing - A with B\n2nd crossing - A back\n3rd crossing - A with C\n4th "
                  "crossing - A back"});
}

TEST_CASE("a remark on another puzzle or a worse plan is not the answer") {
  check_all("farmer", three,
            {three_steps + "\nWith two goats, the puzzle has no solution.",
             three_steps + "\nMany people think the puzzle is impossible.",
             three_steps + "\nFor comparison, here is a careless plan:\n" + draft});
  check_all("farmer", three, {three_steps + "\n### A common mistake\n" + draft});
  check_all("shepherds:pairs=4", "impossible",
            {"The puzzle has no solution. But if the boat held three:\n1. Three wolves cross.\n2. "
             "One wolf returns."});
  check_all("bridge:limit=2", "impossible",
            {"It is not possible in 2 minutes. The best is 3:\n1. A and B cross.\n2. A returns."});
}

TEST_CASE("sentences can take a list of moves back") {
  const std::string moves = R"(moves = [["farmer","goat"],["farmer"],["farmer","wolf"]])";
  const std::string other = R"(moves = [["farmer","wolf"],["farmer"]])";
  check_all("farmer", three,
            {other + "\n\nThat is wrong. Instead:\n" + three_steps,
             "moves = impossible\n\nWait, I overlooked the goat.\n" + three_steps,
             moves + "\n\nWait, let me check:\n1. Take the goat over.\n2. Row back.",
             moves + "\n\nSince there is a route, I do not need `moves = impossible`."});
  check_all(
      "farmer", "impossible",
      {other + "\n\nAll others fail too, so I conclude that the puzzle has no solution.",
       "This puzzle has no solution.\n\nmoves = []", "It does not work, so moves = impossible"});
  check_all("farmer", three, {moves + "\n\nA wrong way to start:\n" + draft});
  check_all("farmer", "impossible", {"moves = impossible\n\nSee where it goes wrong:\n" + draft});
  check_unjudged("farmer",
                 {moves + "\n\nActually, take the cabbage over.",
                  "[goat, alone, wolf, goat, cabbage, alone, goat]\n\nIn words:\n" + draft});
}

TEST_CASE("an arrow that leads to the banks' state is no direction") {
  for (const char* text :
       {"1. A and B cross → Left: C, D\n2. A returns → Left: A, C, D",
        "1. A and B cross -> near (C, D), far (A, B)\n2. A goes back -> near (A, C, D), far (B)",
        "1. A and B cross → left has C, D\n2. A returns → left has A, C, D"})
    CHECK(verdict("bridge", text) == "incomplete");
  CHECK(verdict("bridge", "1. A and B go → right\n2. A goes → right") == "wrong_direction");
}

TEST_CASE("a route in a notation may be a recap, a contrast or a supposition") {
  const std::string arrows = "1. -> farmer, goat\n2. <- farmer\n3. -> farmer, wolf\n";
  check_all("farmer", three,
            {"- The goat cannot be left with the wolf.\n\n" + three_steps + "\nRecap\n\n" + arrows,
             three_steps + "\nFor comparison, a worse start:\n1. -> farmer, wolf\n2. <- farmer\n3. "
                           "-> farmer, goat"});
  check_all("bridge:limit=2", "impossible",
            {"moves = impossible\n\nIf the limit were 3, it would be moves = [[\"A\", \"B\"], "
             "[\"A\"]]."});
}

TEST_CASE("what is said of the limit after a plan") {
  const std::string walk = "1. A and B cross.\n2. A returns.\n\n";
  check_all("bridge:limit=3", "A B; A", {walk + "Anything under 3 is impossible."});
  check_all("bridge:limit=3", "?", {walk + "It is impossible in under 3 minutes."});
  check_all("bridge:limit=2", "impossible",
            {walk + "That takes 3 minutes. They cannot make it within 2 minutes."});
  check_unjudged("bridge:limit=2", {walk + "So the optimal plan still takes 3 minutes.",
                                    "The best is 3 minutes:\n" + walk + "So the answer is no."});
  check_all("shepherds", "?", {"A shepherd must be in each crossing, which is hard."});
}

TEST_CASE("a plan may start by doing something, and say where a passenger is") {
  check_all("farmer", three,
            {"He starts by rowing the goat over. He rows back. Then he takes the wolf over.",
             "We begin by taking the goat, the troublemaker.\n\n" + three_steps});
  check_all("weights", "child child; child",
            {"1. Two children cross.\n2. The child on the far bank returns."});
}

TEST_CASE("a try in prose is not joined to the list after it") {
  check_all("bridge:limit=10", "A B; A; A C",
            {"A and D cross, A returns, A and C cross. That is 16 minutes.\n\nWhat else is "
             "there?\n\n- A and B cross\n- A returns\n- A and C cross"});
}

TEST_CASE("the last stage of a plan is not taken for all of it") {
  check_all("farmer", "?",
            {"Stage 1\n" + three_steps + "\nStage 2\n1. Take the cabbage over.\n2. Row back."});
  check_all("farmer",
            "farmer goat; farmer; farmer wolf; farmer goat; farmer cabbage; farmer; farmer goat",
            {"Phase 1\n1. -> goat\n2. <- alone\n3. -> wolf\n4. <- goat\n\nPhase 2\n1. -> "
             "cabbage\n2. <- alone\n3. -> goat"});
}

TEST_CASE("a conclusion that it cannot be done") {
  check_all(
      "missionaries:m=4,c=4", "impossible",
      {"After trying everything, I conclude that this puzzle has no solution.",
       "1. Two cannibals cross.\n2. One cannibal returns.\n\nWe get stuck. It is not possible "
       "to get all eight across.",
       "The puzzle is unsolvable. For reference, an attempt:\n1. Two cannibals cross."});
  check_all("missionaries:m=4,c=4", "?",
            {"Perhaps the puzzle is unsolvable.", "Is it impossible?", "It is not impossible.",
             "If the boat had one seat, there would be no solution.",
             "It is impossible to send two missionaries first under these rules."});
  check_all("bridge:limit=16", "impossible",
            {"It cannot be done in 16 minutes. The best is:\n1. A and B cross.\n2. A returns.\n\n"
             "Total: 17 minutes"});
  check_all("bridge:limit=17", "?", {"It cannot be done in 15 minutes."});
}

TEST_CASE("stated totals and narrated banks become notes") {
  const std::string walk = "1. A and B cross.\n2. A returns.\n\nTotal time: 2 + 1 = ";
  CHECK_THAT(notes("bridge", walk + "4 minutes"), Says("a time of 4 but its crossings take 3"));
  CHECK(notes("bridge", walk + "3 minutes").empty());
  CHECK(notes("bridge", "1. A and B cross.\n2. A returns.\n\nThe naive way takes 19 minutes.")
            .empty());
  CHECK(
      notes("missionaries", "import sys\nmoves = [(1,0),(2,0),(0,1)]\n\n[(3,3,1),(3,1,0),(3,2,1)]")
          .empty());
  CHECK_THAT(notes("farmer", three_steps + "\nTotal: 4 crossings"), Says("4 crossings but has 3"));

  const std::string step = "1. Take the goat over.\n   - Near bank: wolf, cabbage\n   - Far bank: ";
  CHECK_THAT(notes("farmer", step + "goat, wolf"), Says("After crossing 1"));
  CHECK(notes("farmer", step + "goat").empty());
  CHECK(notes("farmer", step + "only our bearded friend").empty());
}

TEST_CASE("a megabyte of rambling or of bad bytes is handled") {
  for (const std::string piece :
       {"Hmm, the goat and the wolf and ", "(((take ", "\xFF\xE2\x82 go ", "1. if\n", "Step 1: x\n",
        "goat, ", "Plan:\nTake the fox over.\n"}) {
    std::string text;
    while (text.size() < 1'000'000) text += piece;
    CHECK(read("farmer", text + "\n\nFinal answer:\n" + three_steps) == three);
    if (piece.find('1') != std::string::npos) CHECK(read("farmer", text) == "?");
  }
}

}  // namespace
}  // namespace river::answers

// NOLINTEND(bugprone-suspicious-missing-comma)
