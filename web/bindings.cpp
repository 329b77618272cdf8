// What JavaScript may ask of the game in progress. Nothing here makes the page wait for a search.
#include <algorithm>
#include <optional>
#include <string>

#include "replies.hpp"
#include "river/engine/rules/loads.hpp"
#include "river/formats/server.hpp"
#include "river/present/controls.hpp"
#include "river/present/counters.hpp"
#include "river/present/describe.hpp"
#include "river/present/game_json.hpp"
#include "river/present/scenery.hpp"
#include "river/present/words.hpp"
#include "river/puzzle/catalogue.hpp"
#include "river/puzzle/json.hpp"
#include "river/puzzle/load.hpp"
#include "river/puzzle/text.hpp"

using namespace river;
using namespace river::web;

namespace {

std::optional<Controls> opened;

Controls& controls() {
  if (!opened) throw InputError("no puzzle is open");
  return *opened;
}

Json cast_of(const Controls& shown) {
  const Puzzle& puzzle = shown.game().puzzle();
  const std::vector<Choice> all = choices(puzzle);
  Json cast = Json::array();
  for (const Party& who : everyone(puzzle)) {
    const Kind& kind = puzzle.kinds[who.kind];
    const auto choice = std::ranges::find_if(
        all, [&](const Choice& one) { return one.load.back().kind == who.kind; });
    cast.push_back(
        {{"kind", kind.name},
         {"noun", noun_for(kind)},
         {"name", party_label(puzzle, who)},
         {"number", who.number},
         {"count", who.count},
         {"time", kind.time.value_or(0)},
         {"weight", shown.limit() ? std::to_string(shown.limit()->weights[who.kind]) : ""},
         {"option", all.empty() ? cast.size() : std::size_t(choice - all.begin())}});
  }
  return cast;
}

Json lands_of(const Puzzle& puzzle) {
  Json lands = Json::array();
  for (int land = 0; land < puzzle.lands(); ++land)
    lands.push_back({{"label", place_label(puzzle, land_at(land))},
                     {"words", place_in_words(puzzle, land_at(land))}});
  return lands;
}

Json weighing(const Controls& shown) {
  if (!shown.limit()) return nullptr;
  const std::int64_t total = shown.limit()->weight_of(shown.load()), most = shown.limit()->most;
  return {{"total", std::to_string(total)}, {"most", std::to_string(most)}, {"over", total > most}};
}

Json view() {
  const Controls& shown = controls();
  const Game& game = shown.game();
  const Route& route = game.route();
  const LoadView last = route.empty() ? LoadView() : route[route.size() - 1];
  Route next;
  next.add(shown.load(), shown.destination(), shown.stay());
  Json options = Json::array();
  for (const Controls::Option& option : shown.options())
    options.push_back({{"label", option.label},
                       {"available", option.available},
                       {"ticked", option.ticked},
                       {"sitting", option.sitting},
                       {"staying", option.staying}});
  Json all = {{"options", options},
              {"selected", shown.selected()},
              {"next", crossing_in_words(game.puzzle(), next, 0)},
              {"weight", weighing(shown)},
              {"destinations", shown.destinations()},
              {"destination", shown.destination().value_or(game.position().boat)},
              {"mistakes", game.mistakes()},
              {"score", game.score()},
              {"mode", name_of(game.mode())},
              {"phase", name_of(game.phase())},
              {"code", shown.reply().code},
              {"message", shown.message()},
              {"hidden", shown.hidden()},
              {"showsRoutes", shown.shows_routes()},
              {"commands", shown.commands()}};
  all.update(frame_of(game.referee(), game.position(), route.size(), last, next[0]));
  return all;
}

Json open_puzzle(const Puzzle& puzzle, Mode mode) {
  Controls fresh(puzzle, mode);
  Json counters = Json::array();
  for (const Counter& counter : puzzle.counters) counters.push_back(capitalised(label_of(counter)));
  const Json about = {{"title", printable(puzzle.name)},
                      {"description", printable(puzzle.description)},
                      {"rules", rules_in_words(puzzle)},
                      {"seats", vessel_of(puzzle).room},
                      {"bridge", is_bridge(puzzle)},
                      {"lands", lands_of(puzzle)},
                      {"stay", puzzle.stay},
                      {"timed", puzzle.timed()},
                      {"ticking", fresh.by_ticking()},
                      {"cast", cast_of(fresh)},
                      {"file", save_puzzle(puzzle)},
                      {"counters", counters}};
  opened = std::move(fresh);
  return about;
}

Json entries() {
  Json all = Json::array();
  for (const CatalogueEntry& entry : catalogue())
    all.push_back(
        {{"name", entry.name}, {"settings", entry.all_settings()}, {"title", entry.summary}});
  return all;
}

// A request is a list: what to do, and then its arguments.
Json act(const Json& request) {
  const std::string job = request.at(0);
  const auto text = [&] { return request.at(1).get<std::string>(); };
  if (job == "catalogue") return entries();
  if (job == "open") return open_puzzle(catalogue_puzzle(text()), usual_mode(text()));
  if (job == "view") return view();
  if (job == "press")
    return controls().press(text(), std::chrono::milliseconds(request.at(2).get<std::int64_t>()));
  if (job == "resume") controls().resume(mode_in(Field(request.at(1))), request.at(2));
  if (job == "tell") controls().tell({"", text()});
  if (job == "know best") controls().know_best(whole_number(text()));
  if (job == "select") controls().select(request.at(1));
  if (job == "point at") controls().point_at(request.at(1));
  if (job == "tick") controls().tick(request.at(1), request.at(2));
  if (job == "keep aboard") controls().keep_aboard(request.at(1));
  if (job == "steer") controls().steer(land_at(request.at(1)));
  return nullptr;
}

}  // namespace

extern "C" {

const char* river_serve(const char* line, std::size_t size) {
  static Server server([] { return Budget{.work = 1'000'000'000}; });
  return kept(server.reply({line, size}));
}

const char* river_open_file(const char* bytes, std::size_t size) {
  return answer([&] { return open_puzzle(load_puzzle({bytes, size}), usual_mode("")); });
}

const char* river_act(const char* line, std::size_t size) {
  return answer([&] { return act(Json::parse(line, line + size)); });
}
}
