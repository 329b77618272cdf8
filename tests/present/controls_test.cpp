#include "river/present/controls.hpp"

#include "river/present/aim.hpp"
#include "river/puzzle/catalogue.hpp"
#include "river/puzzle/load.hpp"
#include "river/tests/support/catch.hpp"

using namespace river;
using namespace std::chrono_literals;

namespace {

using Texts = std::vector<std::string>;

void press(Controls& controls, const Texts& keys) {
  for (const std::string& key : keys) controls.press(key);
}

Texts labels(const Puzzle& puzzle) {
  const Controls controls(puzzle, Mode::practice);
  Texts all;
  for (const Controls::Option& option : controls.options()) all.push_back(option.label);
  return all;
}

}  // namespace

TEST_CASE("the keys choose where the boat goes and who stays in it") {
  Controls controls(catalogue_puzzle("missionaries:island=any,stay=yes"), Mode::practice);
  CHECK(controls.destination() == Bank::far);
  press(controls, {"ArrowRight", "2", "b", "t", "Enter"});
  CHECK(controls.options()[1].sitting == 1);
  CHECK(controls.options()[1].available == 2);
  press(controls, {"0", "t", "Enter", "u"});
  CHECK(controls.commands() ==
        Texts{"2 cannibal to island stay cannibal", "cannibal to near", "undo"});
  CHECK(controls.game().mistakes() == 0);
  CHECK(controls.options()[1].ticked == 1);
}

TEST_CASE("only a leg can be steered along, and nobody stays who does not cross") {
  Controls controls(catalogue_puzzle("couples:island=line,stay=yes"), Mode::practice);
  controls.steer(Bank::far);
  CHECK(controls.destination() == land_at(2));
  press(controls, {"b", " "});
  CHECK(controls.stay().empty());
  CHECK_FALSE(Controls(catalogue_puzzle("couples"), Mode::practice).press("b"));
}

TEST_CASE("a quick second Enter, or a held one, does not cross again") {
  Controls controls(catalogue_puzzle("farmer"), Mode::challenge);
  for (auto now = 0ms; now < 2s; now += 120ms) controls.press("Enter", now);
  CHECK(controls.game().route().size() == 1);
  controls.press("Enter", 3s);
  CHECK(controls.game().route().size() == 2);
}

TEST_CASE("no two keys send the same choice in quick succession") {
  for (const char* first : {"2", "Enter", " "})
    for (const char* second : {"2", "Enter", " "}) {
      Controls controls(catalogue_puzzle("farmer"), Mode::challenge);
      controls.select(1);
      controls.press(first, 0ms);
      controls.press(second, 150ms);
      CHECK(controls.game().mistakes() == 1);
      controls.press("3", 200ms);
      CHECK(controls.game().route().size() == 1);
      controls.press("3", 1s);
      CHECK(controls.game().route().size() == 2);
    }
}

TEST_CASE("pointing at the rower keeps a passenger who was just picked") {
  Controls controls(catalogue_puzzle("farmer"), Mode::challenge);
  controls.point_at(2);
  controls.point_at(0);
  controls.press("Enter");
  controls.point_at(0);
  controls.press("Enter");
  CHECK(controls.commands() == Texts{"farmer goat", "farmer"});
}

TEST_CASE("options are labelled in words, with their weights") {
  CHECK(labels(catalogue_puzzle("couples:n=1")) == Texts{"husband 1", "wife 1"});
  CHECK(labels(catalogue_puzzle("monkeys")) == Texts{"humans", "big monkey", "small monkeys"});
  CHECK(labels(catalogue_puzzle("weights")) ==
        Texts{"adults (weight 2 each)", "children (weight 1 each)"});
  CHECK(labels(load_puzzle(R"({"boat": {"seats": 2},
    "passengers": [{"name": "old_man"}, {"name": "red_fox", "rows": false}],
    "rules": [{"never": "70*old_man + 9*red_fox > 80", "where": "boat"}]})")) ==
        Texts{"Old man alone (weight 70)", "Take red fox (weight 9)"});
}

TEST_CASE("r and m warn before they end a run") {
  for (const char* key : {"r", "m"}) {
    Controls controls(catalogue_puzzle("farmer"), Mode::challenge);
    controls.press("3", 0s);
    controls.press(key, 1s);
    CHECK_THAT(controls.message(), Says("ends this run"));
    controls.press("1", 2s);
    CHECK_THAT(controls.message(), Says("To the near bank"));
    controls.press(key, 3s);
    controls.press(key, 3100ms);
    CHECK(controls.game().route().size() == 2);
    controls.press(key, 4s);
    CHECK(controls.game().route().empty());
  }
}

TEST_CASE("only two Escapes close together hide the game") {
  Controls controls(catalogue_puzzle("farmer"), Mode::challenge);
  controls.press("Escape", 0s);
  controls.press("Escape", 5s);
  CHECK_FALSE(controls.hidden());
  controls.press("Escape", 5200ms);
  CHECK(controls.hidden());
}

TEST_CASE("the aim gives the best, or why there is none") {
  Controls controls(catalogue_puzzle("bridge"), Mode::practice);
  controls.know_best(aim_of(controls.game().puzzle()).best);
  controls.resume(Mode::practice, {"A B", "A", "A C", "A", "A D"});
  CHECK_THAT(controls.message(), Says("19 minutes! The best is 17"));
  CHECK_THAT(aim_of(catalogue_puzzle("couples:n=4")).obstacle, Says("with 3 seats"));
  CHECK_THAT(aim_of(catalogue_puzzle("bridge:limit=16")).obstacle, Says("limit is 16"));
}
