// What the engine tells people, and what it understands of their typing.
#include "river/engine/rules/loads.hpp"
#include "river/present/describe.hpp"
#include "river/present/play.hpp"
#include "river/present/typed_load.hpp"
#include "river/present/words.hpp"
#include "river/puzzle/catalogue.hpp"
#include "river/puzzle/crowd.hpp"
#include "river/puzzle/load.hpp"
#include "river/tests/support/catch.hpp"

using namespace river;

namespace {

constexpr Party farmer{0}, wolf{1}, goat{2}, cabbage{3};

Refusal refusal_of(const Puzzle& puzzle, const Route& route) {
  return Referee(puzzle).replay(route).refusal.value();
}

std::string why(const char* name, const Route& route) {
  const Puzzle puzzle = catalogue_puzzle(name);
  return refusal_in_words(puzzle, refusal_of(puzzle, route));
}

// The load in words, or the complaint.
std::string read(const char* name, std::string_view text) {
  const Puzzle puzzle = catalogue_puzzle(name);
  const auto typed = read_typed_crossing(puzzle, text);
  const Route* one = std::get_if<Route>(&typed);
  return one ? crossing_in_words(puzzle, *one, 0) : std::get<std::string>(typed);
}

}  // namespace

TEST_CASE("a breach names the rule, the place and who is there") {
  const Refusal eaten = refusal_of(catalogue_puzzle("farmer"),
                                   {{farmer, goat}, {farmer}, {farmer, cabbage}, {farmer}});
  CHECK(eaten.code == Code::unsafe_bank);
  CHECK(eaten.bank == Bank::far);
  CHECK(eaten.rule == 1);
  CHECK(eaten.present == Load{goat, cabbage});

  const Refusal rival = refusal_of(catalogue_puzzle("actors"), {{{0, 1}, {1, 3}}});
  CHECK(rival.code == Code::unsafe_boat);
  CHECK(rival.family == 3);
  CHECK(rival.present == Load{{0, 1}, {1, 3}});
}

TEST_CASE("each refusal is said in the puzzle's own terms") {
  CHECK(why("farmer", {{farmer, cabbage}}) == "the wolf eats the goat (near bank: wolf, goat)");
  CHECK(why("farmer", {{farmer, goat}, {farmer, wolf}}) ==
        "wolf is on the near bank, and the boat is on the far bank");
  CHECK(why("farmer", {{farmer, goat, wolf}}) == "3 are aboard, and the boat has 2 seats");
  CHECK(why("farmer", {{farmer, farmer}}) == "farmer is named more than once");
  CHECK(why("farmer", {{goat}}) == "nobody aboard can row");
  CHECK(why("farmer", {Load{}}) == "the boat cannot cross empty");
  CHECK(why("farmer", {{farmer, {Party::stranger}}}) == "the puzzle has no such passenger");
  CHECK(why("missionaries", {{{1, 0, 4}}}) == "the puzzle has only 3 cannibals");
  CHECK(why("missionaries", {{{0}, {1}}, {{1, 0, 2}}}) ==
        "2 cannibals cannot board: the far bank has only 1");
  CHECK_THAT(why("missionaries", {{{1, 1}, {1, 2}}, {{1, 3}}}), Says("cannibal 3 is on the near"));
  CHECK_THAT(why("missionaries:m=1,c=2", {}), Says("the start already breaks a rule"));
  CHECK_THAT(why("actors", {{{0, 2}}}),
             Says("actor 2 is with another agent while agent 2 is away"));
  CHECK_THAT(why("actors", {{{1, 4}}}), Says("there is no actor 4"));
  CHECK_THAT(why("actors", {{{1, 0}}}), Says("which actor?"));
  CHECK(why("bridge:limit=9", {{{0}, {3}}}) == "that makes 10 minutes, and the limit is 9");
}

TEST_CASE("a rule without a reason is put into words, and a reason cannot drive the terminal") {
  const Puzzle puzzle = load_puzzle(R"({"boat": {"seats": 2},
    "passengers": [{"name": "cat"}, {"name": "mouse"}, {"name": "dog"}],
    "rules": [{"never": "cat and mouse and not dog"},
              {"never": "cat and dog", "where": "boat", "why": "a \u001b[2J fight"}]})");
  CHECK_THAT(refusal_in_words(puzzle, refusal_of(puzzle, {{{2}}})),
             Says("the cat and the mouse may not be together unless the dog is there too"));
  for (const std::string& text : {refusal_in_words(puzzle, refusal_of(puzzle, {{{0}, {2}}})),
                                  listed(rules_in_words(puzzle))}) {
    CHECK_THAT(text, Says("fight"));
    CHECK_THAT(text, !Says("\x1b"));
  }
}

TEST_CASE("the rules in words hold all that a solver needs") {
  const auto rules = [](const char* name) {
    return listed(rules_in_words(catalogue_puzzle(name)));
  };
  CHECK_THAT(rules("farmer"), Says("Only the farmer can row") && Says("everyone on the far bank") &&
                                  Says("holds at most 2") && Says("the goat eats the cabbage"));
  for (const char* judged : {"farmer", "missionaries:stay=yes"})
    CHECK_THAT(rules(judged), Says("judged then and at the start"));
  CHECK_THAT(rules("missionaries"), Says("On either bank and in the boat") &&
                                        Says("cannibals may not outnumber the missionaries"));
  CHECK_THAT(rules("actors"), Says("3 agents (numbered 1 to 3)") && Says("unless their own agent"));
  CHECK_THAT(rules("bridge:limit=17"), Says("C takes 5 minutes") && Says("limit is 17 minutes"));
}

TEST_CASE("the common forms of rule are said plainly, and only where that is exact") {
  const auto said = [](const std::string& never, const std::string& rest = "") {
    const Puzzle puzzle = load_puzzle(
        R"({"boat": {"seats": 2}, "passengers": [{"name": "cat"}, {"name": "al", "display": "Al"},
      {"name": "ox", "count": 2}, {"name": "mse", "count": 2, "display": "mouse", "plural": "mousies"}], "rules": [{"never": ")" +
        never + '"' + rest + "}]}");
    return rule_in_words(puzzle, puzzle.rules[0]);
  };
  const std::string aboard = R"(, "where": "boat")";
  CHECK(said("cat and mse and not al and not ox") ==
        "On either bank, the cat and a mouse may not be together unless Al or an ox is there too.");
  CHECK(said("mse and mse < ox + cat") ==
        "On either bank, wherever a mouse is present, the oxen and the cat together may not "
        "outnumber the mousies there.");
  CHECK(said("5*cat + 90*ox > 100", aboard) ==
        "In the boat, the total weight may not be more than 100, where the cat weighs 5, each ox "
        "weighs 90 and the others weigh nothing.");
  CHECK(said("mse + ox > 2", aboard) ==
        "In the boat, there may not be more than 2 of the mousies and the oxen together.");
  CHECK(said("ox + cat > mse", aboard) ==
        "In the boat, the oxen and the cat together may not outnumber the mousies there, even if "
        "no mouse is present.");
  CHECK(said("mse + al and ox > mse + al") ==
        "On either bank, wherever a mouse or Al is present, the oxen may not outnumber the mousies "
        "and Al together there.");
  CHECK(said("cat and everyone > 1 and not al") ==
        "On either bank, the cat may not be with anyone else unless Al is there too.");
  CHECK(said("mse[i] and cat and not ox[i]") ==
        "On either bank, no mouse may be with the cat unless their own ox, the one with the same "
        "number, is there too.");
  CHECK(said("mse[i] and not ox[i]", aboard) ==
        "In the boat, no mouse may be there unless their own ox, the one with the same number, is "
        "there too.");
  CHECK(said("mse[i] and ox[i] and not al") ==
        "On either bank, no mouse may be with their own ox, the one with the same number, unless "
        "Al is there too.");
  CHECK(said("cat", R"(, "sentence": "No cats.")") == "No cats.");
  for (const char* never :
       {"mse + al and ox > mse", "mse + al > 1 and ox > mse + al", "mse and al and ox > mse + al",
        "cat and everyone > 2", "mse[i] and ox[i] and cat", "mse and ox >= mse",
        "mse and 2*ox > mse", "cat and ox > mse", "5*cat - ox > 1", "5*cat >= 1",
        "cat and everyone = 2", "cat or ox", "not cat", "mse[i] and ox and not ox[i] and cat",
        "ox[i] and ox and not mse[i]"})
    CHECK_THAT(said(never, aboard), Says("must never be that"));
}

TEST_CASE("a load may be typed in many ways") {
  for (const char* text : {"goat", " GOAT\r", "take the goat.", "farmer, goat", "man + goat"})
    CHECK(read("farmer", text) == "farmer, goat");
  CHECK(read("farmer", "alone") == "farmer");
  for (const char* text : {"2 cannibals", "two cannibals", "2C", "send 2 c"})
    CHECK(read("missionaries", text) == "2 cannibals");
  CHECK(read("missionaries", "a missionary and a cannibal") == "1 missionary, 1 cannibal");
  CHECK(read("actors", "A_1 a_2") == "agent 1, actor 2");
}

TEST_CASE("a tidy load numbers the members of numbered kinds, and merges the others") {
  CHECK(tidy(catalogue_puzzle("actors:n=1"), Load{{1, 0}, {0, 0}}) == Load{{0, 1}, {1, 1}});
  CHECK(tidy(catalogue_puzzle("missionaries"), Load{{1, 3}, {0, 2}, {1, 1}}) ==
        Load{{0, 0, 1}, {1, 0, 2}});
}

TEST_CASE("typing that is not understood gets a question") {
  CHECK_THAT(read("farmer", "cabage"), Says("did you mean \"cabbage\""));
  CHECK(read("farmer", "") == "Who crosses?");
  CHECK(read("missionaries", "alone") == "Who crosses?");
  CHECK(read("missionaries", "cannibals") == "How many cannibals?");
  CHECK(read("missionaries", "cannibal 2") == "2 of whom?");
  CHECK_THAT(read("actors", "actor"), Says("Which actor?"));
  CHECK_THAT(read("farmer", "\x1b[2J\xff"), !Says("\x1b") && !Says("\xff"));
}

TEST_CASE("the game warns of deadlock, and hints say how far the goal is") {
  Game challenge(catalogue_puzzle("farmer"), usual_mode("farmer"));
  CHECK_THAT(obey(challenge, "wolf").message, Says("One more mistake"));
  CHECK_THAT(obey(challenge, "wolf").message, Says("deadlock"));

  Game practice(catalogue_puzzle("farmer"), Mode::practice);
  CHECK_THAT(obey(practice, "Hint").message, Says("farmer, goat") && Says("7 crossings"));

  Game bridge(catalogue_puzzle("bridge:limit=17"), usual_mode("bridge"));
  CHECK(obey(bridge, "C D").code.empty());
  CHECK_THAT(obey(bridge, "hint").message, Says("beyond the limit"));

  Game hopeless(catalogue_puzzle("shepherds:pairs=4"), Mode::practice);
  CHECK_THAT(obey(hopeless, "hint").message, Says("no solution"));
}

TEST_CASE("a load may be typed in the words of the rules") {
  CHECK(read("sacks", "Giles and the sack worth 500") == "Giles, sack worth 500");
  CHECK(read("sacks", "giles sack_500") == "Giles, sack worth 500");
  CHECK(read("monkeys", "the big monkey, 2 small monkeys") == "big monkey, 2 small monkeys");
  CHECK(read("monkeys", "human 2 small monkeys") == "1 human, 2 small monkeys");
  CHECK(read("couples:island=line", "husband 2 wife 2 to the island") ==
        "husband 2, wife 2 to the island");
  CHECK(read("couples", "wife 4") == "There is no wife 4; the puzzle has 3 wives.");

  // A stored game keeps its meaning, and a display takes nobody's name.
  const Puzzle puzzle = load_puzzle(R"({"format": 1, "boat": {"seats": 3}, "passengers": [
    {"name": "sheep"}, {"name": "dog"}, {"name": "sheep_dog"}, {"name": "pup", "display": "dog"},
    {"name": "cactus", "count": 2, "plural": "cacti"}, {"name": "x", "display": "Mrs. O'Hara"}]})");
  const auto load = [&](const char* text) {
    const Route one = std::get<Route>(read_typed_crossing(puzzle, text));
    return Load(one[0].begin(), one[0].end());
  };
  CHECK(load("sheep dog") == Load{{0}, {1}});
  CHECK(load_in_words(puzzle, load("sheep_dog")) == "sheep_dog");
  CHECK(load("Mrs. O'Hara, dog and 2 cacti") == Load{{5}, {1}, {4, 0, 2}});
}

TEST_CASE("a refusal with no reason has the words of its rule") {
  const auto refused = [](const std::string& rule, const Load& load) {
    const Puzzle puzzle = load_puzzle(R"({"format": 1, "boat": {"seats": 3}, "passengers": [
      {"name": "guide", "count": 2}, {"name": "big_cat"}], "rules": [{"where": "boat", )" +
                                      rule + "}]}");
    return refusal_in_words(puzzle, refusal_of(puzzle, {load}));
  };
  const std::string weight = R"("never": "80*guide + 120*big_cat > 110")";
  CHECK(refused(weight, {{0, 0, 2}}) == "too heavy: they weigh 160, and the boat carries 110");
  CHECK(refused(weight, {{1}}) == "too heavy: the big cat weighs 120, and the boat carries 110");
  CHECK(refused(weight + R"(, "sentence": "Guides go one by one.")", {{0, 0, 2}}) ==
        "it breaks the rule \"Guides go one by one\" (boat: 2 guides)");
  CHECK(refused(R"("never": "guide and big_cat")", {{0}, {1}}) ==
        "a guide and the big cat may not be together (boat: 1 guide, big cat)");
}

TEST_CASE("no puzzle of the catalogue shows an identifier, or a rule that ends in its own breach") {
  for (const CatalogueEntry& entry : catalogue()) {
    const Puzzle puzzle = catalogue_puzzle(entry.name);
    std::string text =
        joined(rules_in_words(puzzle), " ") + how_to_play(Game(puzzle, Mode::practice));
    for (const Party& one : everyone(puzzle))
      for (const Party& other : everyone(puzzle))
        if (const auto refusal = Referee(puzzle).replay({{one, other}}).refusal)
          text += refusal_in_words(puzzle, *refusal);
    CHECK_THAT(text, !Says("_") && !Says("or else the father") && !Says("or else the mother"));
  }
}

TEST_CASE("a bridge has a torch and minutes, and any other timed puzzle keeps its boat") {
  Puzzle puzzle = catalogue_puzzle("bridge");
  const auto told = [&] {
    return joined(rules_in_words(puzzle), " ") +
           refusal_in_words(puzzle, refusal_of(puzzle, {{{0}, {1}, {2}}}));
  };
  CHECK_THAT(told(), Says("torch") && Says("A takes 1 minute,") && !Says("boat") && !Says(" row") &&
                         !Says("aboard"));
  puzzle.name = "Rowing", puzzle.description = "Times are in seconds.";
  CHECK_THAT(told(), Says("boat") && Says("D takes 10 seconds") && !Says("torch"));
  puzzle.description = "Times are in seconds, or perhaps minutes.";
  CHECK(cost_in_words(puzzle, 17) == "a time of 17");
}
