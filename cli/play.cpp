// river play
#include "river/present/play.hpp"

#include <unistd.h>

#include <iostream>
#include <sstream>

#include "river/cli/budget.hpp"
#include "river/cli/full_screen.hpp"
#include "river/cli/new_puzzle_flags.hpp"
#include "river/cli/output.hpp"
#include "river/gates/verify/game_file.hpp"
#include "river/present/aim.hpp"
#include "river/present/counters.hpp"
#include "river/present/game_json.hpp"
#include "river/present/prompt.hpp"
#include "river/present/scenery.hpp"
#include "river/present/words.hpp"
#include "river/puzzle/names.hpp"
#include "river/puzzle/text.hpp"
#include "river/system/encoding.hpp"
#include "river/system/files.hpp"

namespace river::cli {
namespace {

void say_state(const Game& game, const Reply& reply, std::optional<Cost> best) {
  const Puzzle& puzzle = game.puzzle();
  const Position& position = game.position();
  say("\n{}{}", reply.message, reply.code.empty() ? beside_the_best(game, best) : "");
  for (Bank bank : places_of(puzzle))
    say("  {:<11}{}{}", place_label(puzzle, bank) + ": ",
        load_in_words(puzzle, game.referee().on_bank(position, bank)),
        position.boat == bank ? " (and " + vessel_of(puzzle).the() + ")" : "");
  if (!position.counters.empty()) say("  {}", counters_in_words(puzzle, position.counters));
  say("  crossings {}{}, mistakes {}, score {}", game.route().size(),
      puzzle.timed() ? fmt::format(", time {}", position.cost) : "", game.mistakes(), game.score());
}

// A keyboard and a file may encode an accent in different ways.
std::string respelt(std::string command, const Puzzle& puzzle) {
  const Names names(puzzle);
  for (const Kind& kind : puzzle.kinds)
    for (const std::string& other : spellings_of(kind.name))
      if (!names.head(other)) command = replaced(command, other, kind.name);
  return command;
}

class Play : public Command {
  void declare(Flags& flags) override {
    flags.puzzle(name_, Flags::Need::optional);
    new_.declare(flags);
    flags.choice("--mode", {"challenge", "practice"}, mode_,
                 "A challenge ends at the second mistake; practice has undo and hints");
    flags.toggle("--lines", lines_, "Play line by line even on a terminal, as for a screen reader");
    flags.text("--record", "FILE", record_path_, "Save the game, for `river verify` to replay");
    flags.toggle("--json", json_, "Print an object for the start and for each command");
  }

  Exit run() override {
    if (name_ == "-")
      throw InputError("play reads commands from standard input, so not the puzzle too");
    if (record_path_ == "-")
      throw InputError("--record", "the game has standard output, so name a file");
    if (name_.empty() && !new_.given()) name_ = "farmer";
    Game game(new_.given() ? new_.make(name_, 1).front() : open_puzzle(name_),
              mode_.empty() ? usual_mode(name_) : mode_in(Field(Json(mode_))));
    refuse_to_overwrite(record_path_, {name_});
    std::optional<NewFile> record;
    if (!record_path_.empty()) record.emplace(record_path_);

    const bool wants_screen = !json_ && !lines_ && Controls::can_show(game.puzzle());
    if (const std::unique_ptr<Screen> screen = wants_screen ? Screen::open() : nullptr) {
      Controls controls(game.puzzle(), game.mode());
      play_full_screen(*screen, controls);
      if (controls.game().puzzle().name != game.puzzle().name) name_.clear();  // A new puzzle.
      game = controls.game();
      commands_ = controls.commands();
    } else {
      play_lines(game);
    }

    if (record && commands_.empty()) complain("no command was given, so no game is saved");
    if (!record || commands_.empty()) return Exit::ok;
    record->write(
        record_game(names_a_file(name_) ? "" : name_, game.puzzle(), game.mode(), commands_));
    record->commit();
    return Exit::ok;
  }

  void play_lines(Game& game) {
    catch_interrupts();
    if (!json_) {
      out() += story_of(game.puzzle());
      say("");
      const Aim aim = aim_of(game.puzzle());
      best_ = aim.best;
      say_wrapped("", aim.in_words());
      say_wrapped("", how_to_play(game));
    }
    answer(game, greet(game));
    std::istringstream script;  // A file in UTF-16 cannot be cut into lines before it is decoded.
    const bool is_wide = std::cin.peek() >= 0xFE;
    if (is_wide) script.str(as_utf8({std::istreambuf_iterator(std::cin), {}}));
    for (std::string line;
         !interrupted() &&
         std::getline(is_wide ? static_cast<std::istream&>(script) : std::cin, line);) {
      const std::string command =
          respelt(std::string(trimmed(replaced(line, "\uFEFF", ""))), game.puzzle());
      if (lower_case(command) == "quit") break;
      if (command.empty()) continue;
      answer(game, obey(game, command));
      if (!record_path_.empty()) commands_.push_back(command);
    }
  }

  void answer(const Game& game, const Reply& reply) const {
    if (json_) {
      say("{}", report(game, reply));
    } else {
      say_state(game, reply, best_);
      if (isatty(STDIN_FILENO)) out() += "> ";
    }
    out().flush();
  }

  std::string name_, mode_, record_path_;
  NewPuzzleFlags new_;
  std::optional<Cost> best_;
  bool json_ = false, lines_ = false;
  std::vector<std::string> commands_;
};

}  // namespace

Listing play_command() {
  return {"play", "Play a puzzle; the farmer's, unless another is named",
          "river play missionaries --mode practice --record my-game.json",
          std::make_unique<Play>()};
}

}  // namespace river::cli
