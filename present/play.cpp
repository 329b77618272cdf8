#include "river/present/play.hpp"

#include <algorithm>

#include "river/engine/rules/loads.hpp"
#include "river/present/game_json.hpp"
#include "river/present/nouns.hpp"
#include "river/present/scenery.hpp"
#include "river/present/typed_load.hpp"
#include "river/present/words.hpp"
#include "river/puzzle/json.hpp"
#include "river/puzzle/text.hpp"
#include "river/puzzle/traits.hpp"

namespace river {
namespace {

bool has_farmer_bits(const Puzzle& puzzle) {
  constexpr std::string_view names[] = {"farmer", "wolf", "goat", "cabbage"};
  return is_basic(puzzle) && std::equal(puzzle.kinds.begin(), puzzle.kinds.end(), std::begin(names),
                                        std::end(names), [](const Kind& kind, auto name) {
                                          return kind.name == name && kind.count == 1;
                                        });
}

Reply deny(const Game& game, Denial denial) {
  const char* message = game.phase() == Phase::won ? "You have won. Restart to play again."
                                                   : "This run is over. Restart to try again.";
  if (denial == Denial::not_allowed)
    message = game.mode() == Mode::challenge ? "A challenge has no undo and no hints; practice has."
                                             : "There is nothing to undo.";
  return {name_of(denial), message};
}

Reply refuse(const Game& game, const Refusal& refusal) {
  const std::optional<std::string> overload = overload_in_words(game.puzzle(), refusal);
  std::string message =
      as_sentence(overload ? *overload : "refused: " + refusal_in_words(game.puzzle(), refusal));
  if (game.phase() == Phase::deadlocked) {
    message += " That is the second mistake: deadlock. Restart to try again.";
  } else if (game.mode() == Mode::challenge) {
    message += " One more mistake ends the run.";
  }
  return {name_of(refusal.code), message};
}

Reply hint(const Game& game) {
  const auto answer = game.hint();
  if (const Denial* denial = std::get_if<Denial>(&answer)) return deny(game, *denial);
  const Solution& way_on = std::get<Solution>(answer);
  const Puzzle& puzzle = game.puzzle();
  if (way_on.status == Status::undecided) return {"", "This puzzle is too big for a hint."};
  if (way_on.status == Status::solved)
    return {"", "Send " + crossing_in_words(puzzle, way_on.route, 0) + ". At best, the goal is " +
                    cost_in_words(puzzle, *way_on.minimum) + " away."};
  if (way_on.obstacle == Obstacle::over_limit && !game.route().empty())
    return {"", "From here the goal is beyond the limit. Undo or restart."};
  if (!can_undo(puzzle) && !game.route().empty() &&
      solve(puzzle, {.count = false, .budget = budget_in_play()}).status != Status::impossible)
    return {"", "This is a dead end: no crossings lead from here to the goal. Undo or restart."};
  return {"", "This puzzle has no solution."};
}

Reply puzzled(const Game& game, const std::string& trouble) {
  return {"unknown_command", trouble + " " + how_to_play(game)};
}

// A load that can be typed, to show the form. It need not be a good move.
std::string example(const Puzzle& puzzle) {
  std::vector<std::string> words;
  for (const Kind& kind : puzzle.kinds) {
    if (kind.count == 0 || words.size() == 2) continue;
    if (!kind.numbered && kind.count > 1 && words.empty() && puzzle.seats > 1)
      return some_of_kind(kind, 2);
    words.push_back(head_in_words(kind, kind.numbered ? 1 : 0));
  }
  if (words.empty()) return noun_for(puzzle.kinds.front());
  return words.size() == 1 || puzzle.seats == 1 ? words[0] : words[0] + ", " + words[1];
}

std::string what_to_type(const Puzzle& puzzle) {
  std::vector<std::string> parts = {"who crosses"};
  std::string typed = example(puzzle);
  if (!boat_alternates(puzzle)) parts.emplace_back("where to"), typed += " to " + puzzle.islands[0];
  if (puzzle.stay)
    parts.emplace_back("any who stay in the boat"), typed += " stay " + example(puzzle);
  return "Type " + listed(parts) + ", as in \"" + typed + "\"";
}

}  // namespace

Mode usual_mode(std::string_view puzzle_name) {
  return puzzle_name == "farmer" ? Mode::challenge : Mode::practice;
}

std::vector<Choice> choices(const Puzzle& puzzle) {
  const std::optional<Party> rower = sole_rower(puzzle);
  const bool singles = std::ranges::all_of(
      puzzle.kinds, [](const Kind& kind) { return kind.count == 1 && !kind.numbered; });
  if (!rower || !singles || puzzle.seats != 2 || puzzle.kinds.size() > 9 || !has_two_places(puzzle))
    return {};
  std::vector<Choice> all = {
      {capitalised(noun_for(puzzle.kinds[rower->kind]) + " alone"), {*rower}}};
  for (int k = 0; k < static_cast<int>(puzzle.kinds.size()); ++k)
    if (k != rower->kind) all.push_back({"Take " + noun_for(puzzle.kinds[k]), {*rower, {k, 0, 1}}});
  return all;
}

std::string how_to_play(const Game& game) {
  std::vector<std::string> numbered;
  for (const Choice& choice : choices(game.puzzle()))
    numbered.push_back(std::to_string(numbered.size() + 1) + " (" + choice.label + ")");
  const std::string load = numbered.empty()
                               ? what_to_type(game.puzzle())
                               : "Type a name, \"alone\", or " + listed(numbered, "or");
  return load + (game.mode() == Mode::practice ? "; or undo, hint, restart or quit."
                                               : "; or restart or quit.");
}

Reply greet(const Game& game) {
  if (const auto& refusal = game.referee().unsafe_start())
    return {"", as_sentence(refusal_in_words(game.puzzle(), *refusal))};
  if (game.phase() == Phase::won) return {"", "The start already meets the goal."};
  return {"", as_sentence(vessel_of(game.puzzle()).the() + " waits on " +
                          place_in_words(game.puzzle(), game.position().boat))};
}

Reply cross(Game& game, LoadView load, std::optional<Bank> to, LoadView stay) {
  const auto outcome = game.cross(load, to, stay);
  if (const Denial* denial = std::get_if<Denial>(&outcome)) return deny(game, *denial);
  if (const Refusal* refusal = std::get_if<Refusal>(&outcome)) return refuse(game, *refusal);
  const Puzzle& puzzle = game.puzzle();
  const std::size_t last = game.route().size() - 1;
  std::string message = "To " + place_in_words(puzzle, game.position().boat) + ": " +
                        load_in_words(puzzle, game.route()[last]) + ".";
  if (!stay.empty())
    message += " Still in the boat: " + load_in_words(puzzle, game.route().stay(last)) + ".";
  if (game.phase() == Phase::won)
    message += " You win, in " + cost_in_words(puzzle, game.position().cost) + "!";
  return {"", message};
}

Reply obey(Game& game, std::string_view command) {
  const std::string word = lower_case(trimmed(command));
  if (word == "restart") {
    game.restart();
    return greet(game);
  }
  if (word == "undo") {
    const std::optional<Denial> denial = game.undo();
    return denial ? deny(game, *denial) : Reply{"", "The last crossing is undone."};
  }
  if (word == "hint") return hint(game);
  if (word == "help") return {"", how_to_play(game)};
  if (const std::optional<std::int64_t> number = whole_number(word)) {
    const std::vector<Choice> all = choices(game.puzzle());
    if (*number < 1 || *number > static_cast<std::int64_t>(all.size()))
      return puzzled(game, "There is no choice " + word + ".");
    return cross(game, all[static_cast<std::size_t>(*number - 1)].load);
  }
  const auto typed = read_typed_crossing(game.puzzle(), command);
  if (const std::string* trouble = std::get_if<std::string>(&typed)) return puzzled(game, *trouble);
  const Route& one = std::get<Route>(typed);
  if (!one.to(0) && legs_from(game.puzzle(), game.position().boat).size() > 1 &&
      game.phase() == Phase::playing)
    return puzzled(game, "Where to?");
  return cross(game, one[0], one.to(0), one.stay(0));
}

std::string report(const Game& game, const Reply& reply) {
  const Puzzle& puzzle = game.puzzle();
  const Position& position = game.position();
  Json json;
  if (has_farmer_bits(puzzle)) {
    std::string bits;
    for (int far : position.far) bits += far ? '1' : '0';
    json["bits"] = bits;
  }
  add_scene(json, puzzle, position.boat, position.counters,
            [&](Bank place) { return game.referee().on_bank(position, place); });
  json["crossings"] = game.route().size();
  json["cost"] = position.cost;
  json["mistakes"] = game.mistakes();
  json["score"] = game.score();
  json["phase"] = name_of(game.phase());
  json["code"] = reply.code.empty() ? Json() : Json(reply.code);
  json["message"] = reply.message;
  return json_line(json);
}

}  // namespace river
