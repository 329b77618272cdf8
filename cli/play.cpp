// river play
#include "river/engine/play.hpp"

#include <unistd.h>

#include <iostream>

#include "river/audit/files.hpp"
#include "river/cli/command.hpp"
#include "river/cli/output.hpp"
#include "river/cli/story.hpp"
#include "river/engine/words.hpp"
#include "river/puzzle/text.hpp"

namespace river::cli {
namespace {

void say_state(const Game& game, const Reply& reply) {
  const Puzzle& puzzle = game.puzzle();
  const Position& position = game.position();
  say("\n{}", reply.message);
  for (Bank bank : {Bank::near, Bank::far})
    say("  {:<11}{}{}", name_of(bank) + std::string(" bank:"),
        load_in_words(puzzle, game.referee().on_bank(position, bank)),
        position.boat == bank ? " (and the boat)" : "");
  say("  crossings {}{}, mistakes {}, score {}", game.route().size(),
      puzzle.timed() ? fmt::format(", time {}", position.cost) : "", game.mistakes(), game.score());
}

class Play : public Command {
  void declare(Flags& flags) override {
    flags.puzzle(name_, Flags::Need::optional);
    flags.choice("--mode", {"challenge", "practice"}, mode_,
                 "A challenge ends at the second mistake; practice has undo and hints");
    flags.toggle("--json", json_, "Print an object for the start and for each command");
  }

  Exit run() override {
    if (name_ == "-")
      throw InputError("play reads commands from standard input, so not the puzzle too");
    const Mode asked = mode_ == "challenge" ? Mode::challenge : Mode::practice;
    Game game(open_puzzle(name_), mode_.empty() ? usual_mode(name_) : asked);
    if (!json_) {
      say_story(game.puzzle());
      say("");
      say_wrapped("", how_to_play(game));
    }
    answer(game, greet(game));
    for (std::string line; std::getline(std::cin, line);) {
      const std::string text = as_utf8(line);
      const std::string_view command = trimmed(text);
      if (lower_case(command) == "quit") break;
      if (!command.empty()) answer(game, obey(game, command));
    }
    return Exit::ok;
  }

  void answer(const Game& game, const Reply& reply) const {
    if (json_) {
      say("{}", report(game, reply));
    } else {
      say_state(game, reply);
      if (isatty(STDIN_FILENO)) out() += "> ";
    }
    out().flush();
  }

  std::string name_ = "farmer", mode_;
  bool json_ = false;
};

}  // namespace

Listing play_command() {
  return {"play", "Play a puzzle; the farmer's, unless another is named",
          "river play missionaries --mode practice", std::make_unique<Play>()};
}

}  // namespace river::cli
