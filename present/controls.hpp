// The keys, the selection and the boss key: all that the terminal and the browser have in common,
// so that each only draws.
#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include "river/present/describe.hpp"
#include "river/present/play.hpp"

namespace river {

// How many of a numbered member, or of an interchangeable kind, a tidy load has.
int count_among(LoadView load, const Party& who);

// "husband 1", "small monkeys": a party of `everyone`, without its count.
std::string party_label(const Puzzle& puzzle, const Party& who);

class Controls {
 public:
  static constexpr std::size_t most_options = 400;

  // One of the puzzle's numbered choices or, if it has none, someone to tick.
  struct Option {
    std::string label;  // In words, with the weight if the boat has a limit.
    Party who = {};     // For ticking: a numbered member, or a whole interchangeable kind.
    int available = 0;  // How many of them are with the boat,
    int ticked = 0;     // and how many are to cross.
    int sitting = 0;    // How many sit in the boat, and so must cross.
    int staying = 0;    // How many are to stay in it on arrival.
  };

  // Whether the puzzle has few enough options to show.
  static bool can_show(const Puzzle& puzzle);

  // Throws InputError unless `can_show`.
  Controls(Puzzle puzzle, Mode mode);

  const Game& game() const { return game_; }
  const Reply& reply() const { return reply_; }
  // What to show: a warning, or else the reply, with how a win compares with the best.
  std::string message() const;
  const std::vector<Option>& options() const { return options_; }
  bool by_ticking() const { return choices_.empty(); }
  std::size_t selected() const { return selected_; }
  bool hidden() const { return hidden_; }  // Behind the spreadsheet.
  bool shows_routes() const { return shows_routes_; }
  // Every command since the mode was set, as `obey` takes it.
  const std::vector<std::string>& commands() const { return commands_; }

  // The boat's limit on weight, if it has just one.
  const std::optional<WeightLimit>& limit() const { return limit_; }

  // Who would cross now, tidy.
  Load load() const;
  Load stay() const;  // Those of them who would stay in the boat.
  // The lands that one leg leads to, from the near bank to the far one, and the chosen one.
  const std::vector<Bank>& destinations() const { return destinations_; }
  std::optional<Bank> destination() const;

  // Keys are named as in a browser: ArrowLeft, ArrowUp, ArrowRight, ArrowDown, Enter, " ", Escape,
  // 1 to 9, +, -, and u (undo), h (hint), r (restart), m (mode), s (shortest routes),
  // t (to another land), b (stay in the boat).
  // Returns false for any other. While the game is hidden, only Escape does anything.
  bool press(std::string_view key);

  // The same for a person, whose fingers slip. A key does nothing if it quickly repeats a crossing,
  // r or m; r and m warn before they end a run; and a lone Escape is soon forgotten.
  bool press(std::string_view key, std::chrono::milliseconds now);

  // For a pointer. These too do nothing while the game is hidden.
  void select(std::size_t option);
  void point_at(std::size_t option);  // At the passenger rather than the option's label.
  void tick(std::size_t option, int count);
  void keep_aboard(std::size_t option);  // One more of them or, after the last, none.
  void steer(Bank land);

  // For what a front end finds out by itself: the puzzle's minimum, or a hint.
  void know_best(std::optional<Cost> best) { best_ = best; }
  void tell(Reply reply);

  // Takes up a game from its mode and its `commands`.
  void resume(Mode mode, const std::vector<std::string>& commands);

 private:
  bool press_in_game(std::string_view key);
  std::optional<std::size_t> sent_by(std::string_view key) const;
  void command(std::string text);
  void cross();
  void begin(Mode mode);
  void reset_selection();
  void take_stock();
  void forget_keys();
  bool listens() const { return !hidden_ && game_.phase() == Phase::playing; }

  Game game_;
  std::vector<Choice> choices_;
  std::optional<WeightLimit> limit_;
  std::vector<Option> options_;
  Reply reply_;
  std::vector<std::string> commands_;
  std::vector<Bank> destinations_;
  std::size_t selected_ = 0, destination_ = 0;
  std::optional<Cost> best_;
  std::string last_key_, warning_;
  std::chrono::milliseconds last_pressed_ = {};
  bool hidden_ = false, after_escape_ = false, shows_routes_ = false;
  bool picked_ = false;  // The player has selected since the last command.
};

}  // namespace river
