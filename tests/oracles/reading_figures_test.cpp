// Each text marks the span of a crossing «so», and a broken state ‹so›. A route is its loads'
// initials, with `?` for a stranger.
#include "river/oracles/reading/figures/figures.hpp"
#include "river/puzzle/catalogue.hpp"
#include "river/puzzle/names.hpp"
#include "river/puzzle/text.hpp"
#include "river/tests/support/catch.hpp"

using namespace river;
using namespace river::oracle::reading;

namespace {

using enum Proposal::Form;
using enum Proposal::Ends;

struct Reading {
  Reading(const char* name, Proposal::Form form, const std::string& route, std::string_view marked,
          Proposal::Ends ends = at_goal)
      : puzzle(catalogue_puzzle(name)) {
    std::vector<Span> spans;
    while (!marked.empty()) {
      const auto take = [&](std::string_view mark) {
        const bool found = marked.starts_with(mark);
        if (found) marked.remove_prefix(mark.size());
        return found;
      };
      if (take("«"))
        spans.push_back({text.size(), 0});
      else if (take("»"))
        spans.back().end = text.size();
      else if (take("‹"))
        proposal.broken_state = {text.size(), 0};
      else if (take("›"))
        proposal.broken_state->end = text.size();
      else
        text += marked[0], marked.remove_prefix(1);
    }
    const std::vector<std::string> initials = split_at(' ', route);
    for (const Span span : spans) {
      Load load;
      for (const char initial : initials.at(proposal.crossings.size())) {
        int kind = static_cast<int>(puzzle.kinds.size()) - 1;
        while (kind >= 0 && puzzle.kinds[static_cast<std::size_t>(kind)].name[0] != initial) --kind;
        load.push_back({kind, 0, 1});
      }
      proposal.crossings.push_back({span, load, {}, {}});
    }
    proposal.form = form;
    proposal.ends = ends;
    proposal.decisive = spans.size();
    proposal.span = spans.empty() ? Span{0, text.size()} : Span{spans[0].begin, spans.back().end};
    if (proposal.broken_state) proposal.span = {0, text.size()};
  }

  std::string why() const {
    const auto objection = check_figures(puzzle, text, proposal);
    return objection ? objection->why : "approved";
  }

  Puzzle puzzle;
  std::string text;
  Proposal proposal;
};

constexpr const char* two = "missionaries:m=2,c=2";
const std::string five = "cc c mm c cc", seven = "fg f fw fg fc f fg";

// A state a line. `%m`, `%c` and `%b` are the near bank's figures, `%M` and `%C` the far one's,
// `%s` is the boat's side and `%i` the step.
std::string printed(const std::string& line) {
  std::string text;
  for (int step = 0; const std::string state : {"221", "200", "211", "010", "021", "000"}) {
    std::string one = replaced(replaced(line, "%m", state.substr(0, 1)), "%c", state.substr(1, 1));
    one = replaced(replaced(one, "%M", std::to_string('2' - state[0])), "%C",
                   std::to_string('2' - state[1]));
    one = replaced(replaced(one, "%b", state.substr(2, 1)), "%s", step % 2 ? "right" : "left");
    one = replaced(one, "%i", std::to_string(step));
    text += (step++ ? "«" + one + "»" : one) + "\n";
  }
  return text;
}

// It is approved as it stands, and refused after each one of the changes.
void holds_but_for(const char* puzzle, Proposal::Form form, const std::string& route,
                   const std::string& text,
                   std::initializer_list<std::pair<const char*, const char*>> changes,
                   Proposal::Ends ends = at_goal) {
  CAPTURE(text);
  CHECK(Reading(puzzle, form, route, text, ends).why() == "approved");
  for (const auto& [from, to] : changes) {
    CAPTURE(from, to);
    REQUIRE(text.find(from) != std::string::npos);
    CHECK(Reading(puzzle, form, route, replaced(text, from, to), ends).why() != "approved");
  }
}

const std::string tuples = printed("(%m,%c,%b)");

}  // namespace

TEST_CASE("reading: every field of a state is the route's") {
  holds_but_for(two, states, five, tuples,
                {{"2,1,1", "2,1,0"}, {"0,1,0", "1,1,0"}, {"2,2,1", "2,1,1"}, {"2,1,1", "2,1,7"}});
  holds_but_for(two, states, five, printed("%m%c%b"), {{"211", "210"}});
  holds_but_for(two, states, five, printed("%m %c | %M %C"), {{"0 1 | 2 1", "0 1 | 2 0"}});
  holds_but_for(two, states, five, printed("M: %m C: %c boat: %s"),
                {{"1 boat: left", "1 boat: right"},
                 {"right", "left"},
                 {"M:", "C:"},
                 {"M: 0 C: 1", "C: 0 C: 1"},
                 {"1 boat: left", "1 boat: sunk"}});
  holds_but_for(two, states, five, printed("Left: %mM %cC\nRight: %MM %CC"),
                {{"Right: 2M 1C", "Right: 2M 2C"}, {"Right: 2M 1C", "Left: 2M 1C"}});
  holds_but_for(two, states, five, printed("%s: (%m,%c)"), {{"left: (2,1)", "right: (2,1)"}});
  holds_but_for("missionaries:m=2,c=1", states, "m m mc c mc",
                "2 1 1\n«1 1 0»\n«2 1 1»\n«1 0 0»\n«1 1 1»\n«0 0 0»", {{"1 1 0", "1 1 1"}});
  holds_but_for(two, states, five, printed("aa=%m zz=%c || aa=%M zz=%C"),
                {{"aa=2 zz=1\u00BB", "aa=2 zz=2\u00BB"}});
  holds_but_for(two, states, five, printed("%i. (%m,%c,%b,9) cost %m%i"),
                {{"3. ", "7. "}, {",9)", ",0)"}});
  holds_but_for("farmer", states, seven,
                "WWWW\n«EWEW»\n«WWEW»\n«EEEW»\n«WEWW»\n«EEWE»\n«WEWE»\n«EEEE»", {{"EEEW", "EEWW"}});
  holds_but_for("missionaries:m=1,c=1", states, "mc", "M=1 C=1 | M=0 C=0\n«M=0 C=0 | M=1 C=1»",
                {{"| M=1 C=1", "| M=0 C=0"}});
  holds_but_for(two, states, "mmcc", "2 2 < 0 0\n«0 0 > 2 2»", {{"> 2 2", "> 1 2"}});
  CHECK_THAT(Reading(two, states, "mc m mm c cc", tuples).why(), Says("contradict"));
}

TEST_CASE("reading: a label is of one figure only") {
  holds_but_for(two, states, five, printed("(%m,%c,%b) cost %i %M %C"),
                {{"cost 3 2 1", "cost 3 1 1"}});
}

TEST_CASE("reading: a figure after a passenger's name says where he is") {
  holds_but_for("farmer", states, "fg f fw",
                "farmer 0 wolf 0 goat 0 cabbage 0\n«farmer 1 wolf 0 goat 1 cabbage 0»\n"
                "«farmer 0 wolf 0 goat 1 cabbage 0»\n«farmer 1 wolf 1 goat 1 cabbage 0»",
                {{"wolf 1 goat 1 cabbage 0", "wolf 0 goat 1 cabbage 1"}});
}

TEST_CASE("reading: an arrow between two sides says where the boat goes") {
  holds_but_for(two, states, five,
                "(2,2)\nleft -> right «(2,0)»\nleft <- right «(2,1)»\nleft -> right «(0,1)»\n"
                "right -> left «(0,2)»\nleft -> right «(0,0)»",
                {{"<-", "->"}, {"right -> left", "left -> right"}});
}

TEST_CASE("reading: nobody stays in the boat unless a column shows it") {
  const auto why = [](std::string_view text) {
    Reading reading("missionaries:m=2,c=2,stay=yes", loads, "cc c", text);
    reading.proposal.crossings[0].stay = {{1}};
    return reading.why();
  };
  CHECK(why("«C C» stay: C\n«C»") == "approved");
  CHECK(why("«C C»\n«C»") != "approved");
}

TEST_CASE("reading: every list of names is a bank or a load") {
  holds_but_for(two, states, five,
                "MMCC b~~\n«MM ~~b CC»\n«MMC b~~ C»\n«C ~~b MMC»\n«CC b~~ MM»\n~~b «MMCC»",
                {{"MMC b~~ C", "MMC ~~b C"},
                 {"b MMC»", "b MM»"},
                 {"b~~ C»", "b~~»"},
                 {"MMCC b~~\n", "MMCC b~~\nMCC ~~b M\nMMCC b~~\n"}});
  holds_but_for("bridge:times=1-2-5", states, "AB A AC",
                "[1, 2, 5] | []\n[«5] | [1, 2»]\n[«1, 5] | [2»]\n[] | [«1, 2, 5»]",
                {{"| [2", "| [1"}});
  holds_but_for("bridge:times=1-2-5", states, "AB A AC",
                "1 2 5 | total = 0\n«5 | 1 2» total = 2\n«1 5 | 2» total = 3\n| «1 2 5» total = 8",
                {{"| 2»", "| 5»"}, {"| 2»", "| 2 5»"}});
  holds_but_for("missionaries:m=2,c=1", states, "mc c mc",
                "near: {M,M,C} far: {}\nboat: {M,C}\n«near: {M} far: {M,C}»\nboat: {C}\n«near: "
                "{M,C} far: {M}»\nboat: {M,C}\n«near: {} far: {M,M,C}»",
                {{"boat: {C}", "boat: {M,M,C}"}});
}

TEST_CASE("reading: moves among the states agree with them") {
  holds_but_for(two, states, five,
                "(2,2,1)\nSend 2 cannibals across\n«(2,0,0)»\nReturn 1 cannibal\n«(2,1,1)»\nSend "
                "two missionaries across\n«(0,1,0)»\nReturn 1 cannibal\n«(0,2,1)»\nSend 2 "
                "cannibals across\n«(0,0,0)»",
                {{"two missionaries", "one missionary"},
                 {"missionaries across", "missionaries back"},
                 {"Return 1", "Return 2"}});
}

TEST_CASE("reading: no state is left out") {
  holds_but_for(two, states, five, "Start\n" + tuples + "Done",
                {{"Start", "(2,2,1)\n(1,2,0)"},
                 {"Done", "(0,1,1)"},
                 {"«(0,1,0)", "(1,0,0)\n(2,1,1)\n«(0,1,0)"},
                 {"«(0,1,0)", "...\n«(0,1,0)"}});
  CHECK(Reading(two, states, five, "(2,2,1)\n" + tuples + "(0,0,0)\n5").why() == "approved");
  CHECK(Reading(two, states, five, "(1,2,0)\nPath:\n" + tuples).why() == "approved");
  Reading second(two, states, five, "(2,2,1)\n(0,0,0)\n" + tuples);
  CHECK(second.why() != "approved");
  second.proposal.rivals = {{0, 15}};
  CHECK(second.why() == "approved");
}

TEST_CASE("reading: a route may be printed from the goal") {
  for (const std::string third : {"(2,1,1)", "(2,2,1)"}) {
    Reading reading(two, states, five,
                    "«(0,0,0)»\n«(0,2,1)»\n«(0,1,0)»\n«" + third + "»\n«(2,0,0)»\n(2,2,1)");
    auto& crossings = reading.proposal.crossings;
    std::swap(crossings[0].span, crossings[4].span);
    std::swap(crossings[1].span, crossings[3].span);
    CHECK((reading.why() == "approved") == (third == "(2,1,1)"));
  }
}

TEST_CASE("reading: a route that fails is whole, and is no search") {
  holds_but_for(two, states, "cc c", "Start\n(2,2,1)\n«(2,0,0)»\n«(2,1,1)»\nDone",
                {{"Done", "Goal: 0 0 0"},
                 {"Done", "Then the missionaries row"},
                 {"Start", "Open:\n(2,0,1) found"},
                 {"Start", "1 cannibal goes back"}},
                short_of_goal);
  CHECK_THAT(
      Reading(two, states, "cc c mm c", replaced(tuples, "«(0,0,0)»", ""), short_of_goal).why(),
      Says("printed apart"));
  const std::string detour = "(2,2,1)\n«(1,2,0)»\n«(2,2,1)»\n";
  CHECK(Reading(two, states, "m m", detour, refused).why() == "approved");
  CHECK_THAT(
      Reading(two, states, "m m", replaced(detour, "«(2", "Backtracking\n«(2"), refused).why(),
      Says("trace of a search"));
  holds_but_for(two, states, "cc c", "(2,2,1)\n«(2,0,0)»\n«(2,1,1)»\n‹(2,-1,0)›\n(2,0,1)\n(0,0,0)",
                {{"(2,0,1)", "(2,0,0)"}, {"2,-1,0", "2,-1"}}, refused);
  for (const char* text :
       {"[(2,2,1), «(2,0,0)», ‹(2,0,0)›]", "(2,2,1) -> «(2,0,0)» -> ‹(2,0,0)› -> (0,0,0)"})
    holds_but_for(two, states, "cc", text, {{"«(2,0,0)", "«(2,1,0)"}}, refused);
  holds_but_for(two, states, "", "‹(2,1,1)›\n(0,1,0)", {{"\n(0,1,0)", ""}}, refused);

  Reading early(two, states, "m m", replaced(detour, "«(2,2,1)", "«(9,9,9)"), refused);
  CHECK(early.why() != "approved");
  early.proposal.decisive = 1;
  CHECK(early.why() == "approved");
}

TEST_CASE("reading: a broken state is of one make with the others") {
  holds_but_for(two, states, "cc c", "(2,2,1)\n«(2,0,0)»\n«(2,1,1)»\n‹(2,2,0)›",
                {{"(2,2,0)", "(2,2)"}, {"(2,2,0)", "2 2 0"}}, refused);
}

TEST_CASE("reading: a step number after a tuple is no part of it") {
  holds_but_for(two, states, five, replaced(printed("(%m,%c,%b) %i"), "(2,2,1) 0", "(2,2,1)"),
                {{"(2,1,1)", "(2,1,0)"}});
}

TEST_CASE("reading: a figure with no label is there at every step, or at none") {
  holds_but_for(two, states, five, tuples,
                {{"(2,1,1)»", "(2,1,1)» 2"},
                 {"(2,1,1)»", "(2,1,1)» 1"},

                 {"(0,0,0)»", "(0,0,0)» 9"}});
  holds_but_for("farmer", loads, "fg f fw", "1. «goat»\n2. «nothing»\n3. «wolf»",
                {{"goat»", "goat» 2"}, {"wolf»", "wolf» 9"}, {"wolf»", "wolf» (2)"}});
}

TEST_CASE("reading: a route that fails has no gap in its step numbers") {
  for (const std::string head : {"", "Step ", "- Move #"})
    holds_but_for(two, states, "m m m",
                  replaced("%0: (2,2,1)\n%1: «(1,2,0)»\n%2: «(2,2,1)»\n%3: «(1,2,0)»", "%", head),
                  {{"3:", "6:"}}, refused);
}

TEST_CASE("reading: a word in another script, or a picture, may name a passenger") {
  const std::string text = "«goat» ✓\n«nothing»\n«wolf»\n«goat» │\n«cabbage»\n«nothing»\n«goat»";
  holds_but_for("farmer", loads, seven, text, {{"│", "с капустой"}, {"│", "🥬"}, {"│", "和白菜"}});
}

TEST_CASE("reading: sentences are not states") {
  CHECK_THAT(Reading("missionaries:m=1,c=1", states, "mc",
                     "Nobody ever saw «a missionary and a cannibal» share lunch")
                 .why(),
             Says("sentences"));
}

TEST_CASE("reading: a load names just those who cross") {
  holds_but_for("farmer", loads, seven,
                "«-> goat»\n«<- alone»\n«-> wolf»\n«<- goat»\n«-> cabbage»\n«<- alone»\n«-> goat»",
                {{"wolf", "wolf, goat"},
                 {"wolf", "wolf, yak"},
                 {"wolf", "without wolf"},
                 {"-> wolf", "<- wolf"},
                 {"wolf", "alone"},
                 {"«-> wolf", "-> goat\n«-> wolf"}});
  holds_but_for(two, loads, five, "[«(0,2)», «(0,1)», «(2,0)», «(0,1)», «(0,2)»]",
                {{"(2,0)", "(2,1)"}});
  holds_but_for(two, loads, five,
                "«2 canibais»\n«1 canibal»\n«2 misioneros»\n«1 canibal»\n«2 canibais»",
                {{"2 mis", "1 mis"}});
  holds_but_for(two, loads, "mc c", "[\n «[\n  'M', # not C\n  'C'\n ]»,\n «[\n  'C'\n ]»\n]",
                {{"# not C", "'C',"}, {"'M',", ""}}, short_of_goal);
  holds_but_for("farmer", loads, "fg f?", R"([«["farmer","goat"]», «["farmer","elf"]»])",
                {{R"("farmer","goat")", R"("goat")"}, {"elf", "wolf"}}, refused);
  holds_but_for("farmer", loads, "fg f fw", "«(ferry goat w e)»\n«(row e w)»\n«(ferry wolf w e)»",
                {{"row e w", "row w e"}, {"row e", "row yak e"}}, refused);
  holds_but_for(
      "farmer", loads, "fg f",
      R"([«{"load": ["farmer","goat"], "to": "far"}», «{"load": ["farmer"], "to": "near"}»])",
      {{R"("far")", R"("near")"}, {R"("far")", R"("far", "times": 2)"}}, short_of_goal);
  holds_but_for("farmer", loads, "fg", "«forward: goat»", {{"forward", "back"}}, refused);
}

TEST_CASE("reading: terms may come in any order") {
  for (const std::string step : {"3", "2"}) {
    Reading reading("farmer", loads, "fg f fw", "«»«»«»move(wolf," + step + ") move(goat,1)",
                    refused);
    auto& crossings = reading.proposal.crossings;
    crossings[0].span = crossings[1].span = {13, 25};
    crossings[2].span = {0, 12};
    reading.proposal.span = {0, 25};
    CHECK((reading.why() == "approved") == (step == "3"));
  }
}

TEST_CASE("reading: any text and any spans get an answer") {
  for (const char* piece : {"(", "<", "-", "a1", "9", "\xFF", "M,", "1 ", "\n", "left:"}) {
    std::string text;
    while (text.size() < 50'000) text += piece;
    CAPTURE(piece);
    CHECK(Reading(two, states, five, "«»«»" + text + "«»«»«»").why() != "approved");
    CHECK(Reading(two, loads, "mmc", "«" + text + "»").why() != "approved");
  }
  CHECK(Reading(two, loads, "", "[]", short_of_goal).why() == "approved");
  CHECK(Reading(two, loads, "", "[M]", short_of_goal).why() != "approved");
}

TEST_CASE("reading: a figure under a counter's name shows nothing of the route") {
  const auto why = [](const std::string& heading, const std::string& last) {
    return Reading("toll", loads, "fg f fw fg",
                   "| load | " + heading + " |\n| «farmer, goat» | 4 |\n| «farmer» | 4 |\n" +
                       "| «farmer, wolf» | 3 |\n| «farmer, goat» | " + last + " |\n",
                   short_of_goal)
        .why();
  };
  CHECK(why("Coins left", "2") == "approved");
  CHECK(why("Coins left", "9") == "I do not know what this figure counts");
  CHECK(why("Extra", "2") == "I do not know what this figure counts");
  CHECK(Reading("rowers", loads, "ab a", "«ada, ben» (ben trips: 1)\n«ada» (ben trips: 1)\n",
                short_of_goal)
            .why() == "approved");
}

TEST_CASE("reading: a name may have a space for each `_`, and its figure counts nothing") {
  const auto why = [](const std::string& written, const char* proposed) {
    Reading reading("sacks", loads, "g g", "«-> Giles, " + written + "»\n«<- Giles»",
                    short_of_goal);
    reading.puzzle = with_displays_as_aliases(reading.puzzle);
    reading.proposal.crossings[0].load.push_back(Names(reading.puzzle).head(proposed).value());
    return reading.why();
  };
  for (const char* written : {"sack worth 500", "Sack Worth 500", "sack 500", "sack_worth_500"}) {
    CAPTURE(written);
    CHECK(why(written, "sack_500") == "approved");
    CHECK(why(written, "sack_300") != "approved");
  }
  for (const char* written : {"sack worth 5000", "sack worth 50", "sack worth 500 2",
                              "sack worth\n500", "sack worth 500 sack worth 300"}) {
    CAPTURE(written);
    CHECK(why(written, "sack_500") != "approved");
  }
}
