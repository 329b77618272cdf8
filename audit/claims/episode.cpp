#include "river/audit/claims/episode.hpp"

#include "river/present/counters.hpp"
#include "river/present/describe.hpp"
#include "river/present/play.hpp"
#include "river/present/prompt.hpp"
#include "river/present/scenery.hpp"
#include "river/present/typed_load.hpp"
#include "river/present/words.hpp"
#include "river/puzzle/error.hpp"
#include "river/puzzle/text.hpp"

namespace river::claims {

Episode::Episode(const Puzzle& puzzle, int mistakes, int turns, int phrasing)
    : game_(puzzle, Mode::practice),
      reader_(puzzle, {}),
      most_mistakes_(mistakes),
      most_turns_(turns),
      phrasing_(phrasing) {
  if (mistakes < 0) throw InputError("mistakes", "it must be 0 or more");
  if (turns < 1) throw InputError("turns", "it must be 1 or more");
  if (phrasing < 0 || phrasing >= phrasings)
    throw InputError("phrasing", "it must be from 1 to " + std::to_string(phrasings));
}

std::string Episode::rules() const {
  return challenge_of(game_.puzzle(), phrasing_) +
         "\nYou make one crossing a turn, and cannot take it back. On any turn you may instead say "
         "that the puzzle is impossible, which is your final answer. "
         "Anything else, such as a crossing that breaks a rule, is a mistake and changes "
         "nothing. " +
         (most_mistakes_ == 0
              ? "The first mistake"
              : "You are allowed " + counted(most_mistakes_, "mistake") + ", and the next") +
         " ends the game. So does the last of your " + counted(most_turns_, "turn") + ".\n\n" +
         crossing_form(game_.puzzle()) + '\n';
}

std::string Episode::prompt() const {
  return rules() +
         "\nEnd each reply with one line. It is \"move = impossible\" if there is no way, or else "
         "it gives your next crossing in this form:\n\nmove = " +
         example_crossing(game_.puzzle()) + '\n';
}

std::string Episode::step(std::string_view action) {
  if (done_) return "The game is over.";
  ++turns_;
  std::string outcome = obey(action);
  done_ = true;
  if (says_impossible_ || game_.phase() == Phase::won) return outcome;
  if (mistakes() > most_mistakes_)
    return outcome + " That is one mistake too many, so the game is over.";
  if (turns_ == most_turns_) return outcome + " That was your last turn, so the game is over.";
  done_ = false;
  return outcome + '\n' + scene();
}

std::string Episode::obey(std::string_view action) {
  answers::Reading reading = reader_.read_action(action);
  says_impossible_ = reading.says == answers::Reading::Says::impossible;
  if (says_impossible_) return "You say that it is impossible. The game is over.";
  if (reading.says == answers::Reading::Says::unreadable) {
    auto typed = read_typed_crossing(game_.puzzle(), part(action, reading.doubt.span));
    if (!std::holds_alternative<Route>(typed))
      return "Mistake: that is neither \"impossible\" nor one crossing, such as " +
             example_crossing(game_.puzzle()) + ", with the puzzle's names.";
    reading.route = std::get<Route>(std::move(typed));
  }
  if (game_.phase() == Phase::won) return greet(game_).message;
  const Route& one = reading.route;
  return cross(game_, one[0], one.to(0), one.stay(0)).message;
}

std::string Episode::scene() const {
  const Puzzle& puzzle = game_.puzzle();
  const Position& position = game_.position();
  std::vector<std::string> lines;
  for (const Bank place : places_of(puzzle))
    lines.push_back(as_sentence(place_label(puzzle, place) + ": " +
                                load_in_words(puzzle, game_.referee().on_bank(position, place))));
  lines.push_back(
      as_sentence(vessel_of(puzzle).the() + " is at " + place_in_words(puzzle, position.boat)));
  if (!puzzle.counters.empty())
    lines.push_back("Counters: " + counters_in_words(puzzle, position.counters) + '.');
  lines.push_back("So far: " + cost_in_words(puzzle, position.cost) + " and " +
                  counted(mistakes(), "mistake") + '.');
  return joined(lines, "\n");
}

}  // namespace river::claims
