#include "river/puzzle/catalogue.hpp"

#include <utility>

#include "river/puzzle/condition.hpp"
#include "river/puzzle/error.hpp"
#include "river/puzzle/limits.hpp"
#include "river/puzzle/names.hpp"
#include "river/puzzle/settings.hpp"
#include "river/puzzle/text.hpp"

namespace river {
namespace {

enum class Where { banks, boat, everywhere };

struct Ban {
  std::string never, why, sentence = {};
};

Kind rower(std::string name, int count = 1, std::vector<std::string> aliases = {}) {
  return {std::move(name), std::move(aliases), count};
}

Kind rider(std::string name, int count = 1, std::vector<std::string> aliases = {}) {
  return {std::move(name), std::move(aliases), count, false};
}

Kind called(std::string display, Kind kind) {
  kind.display = std::move(display);
  return kind;
}

Puzzle assemble(int seats, std::vector<Kind> kinds, Where where, std::vector<Ban> bans,
                std::vector<Counter> counters = {}) {
  Puzzle puzzle;
  puzzle.seats = seats;
  puzzle.kinds = std::move(kinds);
  puzzle.counters = std::move(counters);
  reread_rules(puzzle);
  RuleReader reader(puzzle);
  for (Ban& ban : bans) {
    Rule& rule = reader.add(std::move(ban.never), "the catalogue");
    rule.on_banks = where != Where::boat;
    rule.in_boat = where != Where::banks;
    rule.why = std::move(ban.why);
    rule.sentence = std::move(ban.sentence);
  }
  return puzzle;
}

int seats_in(const Settings& settings) {
  return static_cast<int>(settings.number("seats", 1, limits::number));
}

int count_in(const Settings& settings, std::string_view key, int most) {
  return static_cast<int>(settings.number(key, 0, most));
}

Where where_in(const Settings& settings) {
  return settings.one_of("where", {"banks", "everywhere"}) == "banks" ? Where::banks
                                                                      : Where::everywhere;
}

Puzzle farmer(const Settings&) {
  return assemble(2, {rower("farmer", 1, {"man"}), rider("wolf"), rider("goat"), rider("cabbage")},
                  Where::banks,
                  {{"wolf and goat and not farmer", "the wolf eats the goat"},
                   {"goat and cabbage and not farmer", "the goat eats the cabbage"}});
}

Puzzle shepherds(const Settings& settings) {
  const int pairs = count_in(settings, "pairs", limits::heads / 2);
  return assemble(seats_in(settings), {rower("shepherd", pairs), rower("wolf", pairs)},
                  where_in(settings),
                  {{"shepherd and wolf > shepherd", "the wolves outnumber the shepherds"}});
}

Puzzle missionaries(const Settings& settings) {
  const int m = count_in(settings, "m", limits::heads);
  const int c = count_in(settings, "c", limits::heads);
  if (m + c > limits::heads)
    settings.refuse("more than " + std::to_string(limits::heads) + " heads in all");
  Ban ban{"missionary and cannibal > missionary", "the cannibals outnumber the missionaries"};
  if (const int margin = count_in(settings, "margin", limits::number)) {
    ban = {"missionary and cannibal and missionary - cannibal < " + std::to_string(margin),
           "the missionaries do not lead the cannibals by " + std::to_string(margin) + " or more",
           std::string(where_in(settings) == Where::banks ? "On either bank"
                                                          : "On either bank and in the boat") +
               ", wherever missionaries and cannibals are together, the missionaries must "
               "outnumber the cannibals by " +
               std::to_string(margin) + " or more."};
  }
  return assemble(seats_in(settings), {rower("missionary", m, {"M"}), rower("cannibal", c, {"C"})},
                  where_in(settings), {ban});
}

Puzzle couples(const Settings& settings) {
  const int n = count_in(settings, "n", limits::heads / 2);
  return assemble(seats_in(settings), {rower("husband", n, {"H"}), rower("wife", n, {"W"})},
                  where_in(settings),
                  {{"wife[i] and husband and not husband[i]",
                    "wife_[i] is with another husband while husband_[i] is away"}});
}

Puzzle actors(const Settings& settings) {
  const int n = count_in(settings, "n", limits::heads / 2);
  return assemble(seats_in(settings), {rower("agent", n, {"A"}), rower("actor", n, {"a"})},
                  where_in(settings),
                  {{"actor[i] and agent and not agent[i]",
                    "actor_[i] is with another agent while agent_[i] is away"}});
}

// A for 1, Z for 26, AA for 27, like the columns of a spreadsheet.
std::string letters(int number) {
  return number == 0 ? "" : letters((number - 1) / 26) + static_cast<char>('A' + (number - 1) % 26);
}

Puzzle bridge(const Settings& settings) {
  Puzzle puzzle;
  puzzle.seats = seats_in(settings);
  if (settings.text("limit") != "none") puzzle.limit = settings.number("limit", 0, limits::cost);
  const std::vector<Cost> times = settings.numbers("times", 1, limits::number);
  if (times.size() > limits::kinds)
    settings.refuse("more than " + std::to_string(limits::kinds) + " walkers");
  int walker = 0;
  for (const Cost time : times) {
    if (is_reserved(letters(++walker))) ++walker;  // OR
    puzzle.kinds.push_back({.name = letters(walker), .time = time});
  }
  return puzzle;
}

Puzzle picnic(const Settings&) {
  return assemble(
      2, {called("Grandma", rower("grandma")), rower("child", 2), rider("dog"), rider("pie", 2)},
      Where::banks,
      {{"dog and pie and not grandma", "the dog eats a pie"},
       {"child = 2 and not grandma", "the children quarrel",
        "On either bank, the two children may not be together unless Grandma is there too, or they "
        "quarrel."},
       {"dog and everyone = 1", "the dog is left all alone and runs off"}});
}

Puzzle garden(const Settings&) {
  return assemble(
      2,
      {rower("gardener"), rower("apprentice"), rider("goose"), rider("slug"), rider("lettuce", 2)},
      Where::banks,
      {{"slug and lettuce and not goose", "the slug eats a lettuce"},
       {"apprentice and lettuce and not gardener",
        "the apprentice mistakes a lettuce for a weed"}});
}

Puzzle family(const Settings&) {
  return assemble(
      2,
      {rower("father"), rower("mother"), rider("son", 2, {"boy"}), rider("daughter", 2, {"girl"}),
       rower("officer", 1, {"policeman"}), rider("thief")},
      Where::everywhere,
      {{"father and daughter and not mother", "the father is with a daughter, without the mother"},
       {"mother and son and not father", "the mother is with a son, without the father"},
       {"thief and everyone > 1 and not officer",
        "the thief is with the family, without the officer",
        "On either bank and in the boat, the thief may not be with anyone unless the officer is "
        "there too."}});
}

Puzzle monkeys(const Settings&) {
  return assemble(
      2, {rower("human", 3), rower("big_monkey"), rider("small_monkey", 2)}, Where::banks,
      {{"human and big_monkey + small_monkey > human", "the monkeys outnumber the humans"}});
}

Puzzle weights(const Settings&) {
  return assemble(
      2, {rower("adult", 2), rower("child", 2)}, Where::boat,
      {{"2*adult + child > 2", "the boat sinks under more than one adult's weight",
        "The boat bears one adult or two children, but no more: an adult crosses alone."}});
}

Puzzle sacks(const Settings&) {
  const auto temptation = [](const std::string& name, const std::string& hundreds) {
    const std::string man = lower_case(name);
    return Ban{man + " and giles + jasper + timothy = 1 and " +
                   "8*sack_800 + 5*sack_500 + 3*sack_300 > " + hundreds,
               name + " is alone with more than his own " + hundreds + "00",
               "On either bank and in the boat, " + name +
                   " may not be the only man with sacks that are worth more than " + hundreds +
                   "00 in all."};
  };
  return assemble(
      2,
      {called("Giles", rower("giles")), called("Jasper", rower("jasper")),
       called("Timothy", rower("timothy")), called("sack worth 800", rider("sack_800")),
       called("sack worth 500", rider("sack_500")), called("sack worth 300", rider("sack_300"))},
      Where::everywhere,
      {temptation("Giles", "8"), temptation("Jasper", "5"), temptation("Timothy", "3")});
}

Puzzle toll(const Settings& settings) {
  Puzzle puzzle = farmer(settings);
  const int coins = count_in(settings, "coins", limits::number);
  puzzle.counters = {{.name = "coins",
                      .start = coins,
                      .most = coins,
                      .next_text = "coins - 1",
                      .when_text = "everyone = 2",
                      .sentence = "Each crossing with the wolf, the goat or the cabbage aboard "
                                  "costs a coin, and the farmer has " +
                                  std::to_string(coins) + "."}};
  reread_rules(puzzle);
  return puzzle;
}

Puzzle rowers(const Settings& settings) {
  std::vector<Kind> kinds;
  std::vector<Counter> counters;
  for (const char* name : {"Ada", "Ben", "Cleo"}) {
    const std::string head = kinds.emplace_back(called(name, rower(lower_case(name)))).name;
    counters.push_back({.name = head + "_trips",
                        .most = count_in(settings, "trips", limits::number),
                        .next_text = head + "_trips + 1",
                        .when_text = head});
  }
  kinds.insert(kinds.end(), {rider("dog"), rider("goose")});
  return assemble(2, kinds, Where::banks,
                  {{"dog and goose and everyone = 2", "the dog chases the goose",
                    "On either bank, the dog and the goose may not be left by themselves, or the "
                    "dog chases the goose."}},
                  counters);
}

Puzzle tide(const Settings&) {
  Puzzle puzzle =
      assemble(3, {rower("ferryman"), rower("shepherd"), rider("sheep", 3)}, Where::banks,
               {{"sheep and everyone = 1", "a sheep that is all alone strays"},
                {"sheep and tide = 2", "at low tide the sheep cannot board",
                 "Every third crossing is at low tide, and no sheep may be aboard for it."}},
               {{.name = "tide", .most = 2, .wraps = true, .next_text = "tide + 1"}});
  puzzle.rules[1].on_banks = false, puzzle.rules[1].in_boat = true;
  puzzle.boat_goal = puzzle.kinds[0].goal = Bank::near;
  return puzzle;
}

struct Recipe {
  const char *name, *settings, *title, *description;
  Puzzle (*make)(const Settings&);
};

constexpr Recipe recipes[] = {
    {"farmer", "", "Farmer, wolf, goat and cabbage",
     "A farmer rows a wolf, a goat and a cabbage over, one at a time. Behind his back the wolf "
     "eats the goat and the goat eats the cabbage.",
     farmer},
    {"shepherds", "pairs=3,seats=2,where=banks", "Shepherds and wolves",
     "As many shepherds as wolves must cross, and all can row. Wolves must never outnumber the "
     "shepherds they are with.",
     shepherds},
    {"missionaries", "m=3,c=3,seats=2,margin=0,where=everywhere", "Missionaries and cannibals",
     "Missionaries and cannibals must cross, and all can row. Missionaries are safe among "
     "cannibals only while there are enough of them.",
     missionaries},
    {"couples", "n=3,seats=2,where=everywhere", "Jealous husbands",
     "Married couples must cross, and all can row. No wife may be with another husband unless her "
     "own is there.",
     couples},
    {"actors", "n=3,seats=2,where=everywhere", "Actors and agents",
     "Actors must cross with their agents, and all can row. No actor may be with a rival agent "
     "unless their own is there.",
     actors},
    {"bridge", "times=1-2-5-10,seats=2,limit=none", "Bridge and torch",
     "Walkers cross a narrow bridge by night. Their one torch goes with every crossing, and each "
     "party takes as many minutes as its slowest walker.",
     bridge},
    {"picnic", "", "The picnic",
     "Grandma and two children, who all row, take a dog and two pies over. Without Grandma the "
     "children quarrel and the dog eats pie. Left all alone, the dog runs off.",
     picnic},
    {"garden", "", "Moving the garden",
     "A gardener and an apprentice row a goose, a slug and two lettuces over. Only the goose keeps "
     "the slug off the lettuces, and only the gardener stops the apprentice weeding them.",
     garden},
    {"family", "", "The family and the thief",
     "Two parents, two sons, two daughters, an officer and a thief must cross. Only the parents "
     "and the officer row, and hardly anyone gets along.",
     family},
    {"monkeys", "", "Humans and monkeys",
     "Three humans, a big monkey and two small ones must cross. The small monkeys cannot row, and "
     "monkeys must never outnumber the humans on a bank.",
     monkeys},
    {"weights", "", "Two adults and two children",
     "Two adults and two children must cross, and all can row. The boat bears one adult or two "
     "children.",
     weights},
    {"sacks", "", "Three men and their sacks",
     "Giles, Jasper and Timothy own sacks worth 800, 500 and 300. A sack takes a seat, and no man "
     "may be alone with more than he owns, ashore or afloat.",
     sacks},
    {"toll", "coins=5", "The farmer and the toll",
     "The farmer with the wolf, the goat and the cabbage comes to a river where cargo pays a toll, "
     "either way. A wasted trip can leave him short.",
     toll},
    {"rowers", "trips=3", "Three tired rowers",
     "Ada, Ben and Cleo take a dog and a goose over. Each of the three soon tires of the boat, so "
     "they must share the work.",
     rowers},
    {"tide", "", "The ferry and the tide",
     "A ferryman takes a shepherd and three sheep over, and brings his boat home. At low tide the "
     "mud keeps the sheep ashore.",
     tide},
};

// Those whose boat may be judged are the ones that have versions with an island.
CatalogueEntry entry_of(const Recipe& recipe) {
  const bool has_places =
      std::string_view(recipe.settings).find("where=") != std::string_view::npos;
  return {recipe.name, recipe.settings, recipe.title, has_places ? "stay=no,island=none" : ""};
}

void add_places(const Settings& settings, Puzzle& puzzle) {
  puzzle.stay = settings.one_of("stay", {"no", "yes"}) == "yes";
  const std::string_view layout = settings.one_of("island", {"none", "line", "any", "past"});
  if (layout == "none") return;
  const Bank island = land_at(2);
  puzzle.islands = {"island"};
  puzzle.legs = {{Bank::near, island}, {island, Bank::far}};
  if (layout != "line")
    puzzle.legs.push_back(
        {Bank::near, Bank::far, layout == "past" ? std::optional(island) : std::nullopt});
  for (Rule& rule : puzzle.rules)
    rule.sentence = replaced(rule.sentence, "either bank", "any land");
}

std::string_view stem_of(std::string_view name) { return name.substr(0, name.find(':')); }

const Recipe* recipe_for(std::string_view name) {
  for (const Recipe& recipe : recipes)
    if (stem_of(name) == recipe.name) return &recipe;
  return nullptr;
}

}  // namespace

std::vector<CatalogueEntry> catalogue() {
  std::vector<CatalogueEntry> entries;
  for (const Recipe& recipe : recipes) entries.push_back(entry_of(recipe));
  return entries;
}

bool in_catalogue(std::string_view name) { return recipe_for(name) != nullptr; }

Puzzle catalogue_puzzle(std::string_view name) {
  const Recipe* recipe = recipe_for(name);
  if (!recipe) {
    std::vector<std::string> known;
    for (const Recipe& other : recipes) known.emplace_back(other.name);
    throw InputError(unknown("puzzle", stem_of(name), known));
  }
  const CatalogueEntry entry = entry_of(*recipe);
  const Settings settings(name, entry.settings, entry.more_settings);
  Puzzle puzzle = recipe->make(settings);
  if (!entry.more_settings.empty()) add_places(settings, puzzle);
  puzzle.name = recipe->title;
  puzzle.description = recipe->description;
  return puzzle;
}

}  // namespace river
