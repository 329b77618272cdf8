#include "river/present/controls.hpp"

#include <algorithm>
#include <utility>

#include "river/engine/rules/banks.hpp"
#include "river/engine/rules/loads.hpp"
#include "river/present/aim.hpp"
#include "river/present/words.hpp"
#include "river/puzzle/error.hpp"
#include "river/puzzle/lands.hpp"
#include "river/puzzle/names.hpp"

namespace river {
namespace {

constexpr std::chrono::milliseconds longest_slip(400), longest_between_escapes(1000);

std::string typed_out(const Puzzle& puzzle, LoadView load) {
  std::vector<std::string> words;
  for (const Party& party : load) {
    const std::string name = head_name(puzzle.kinds[party.kind], party.number);
    words.push_back(party.count > 1 ? std::to_string(party.count) + " " + name : name);
  }
  return joined(words, " ");
}

std::optional<int> digit_of(std::string_view key) {
  if (key.size() != 1 || key[0] < '0' || key[0] > '9') return std::nullopt;
  return key[0] - '0';
}

std::optional<WeightLimit> sole_limit(const Puzzle& puzzle) {
  std::vector<WeightLimit> limits;
  for (const Rule& rule : puzzle.rules)
    if (const auto limit = weight_limit(puzzle, rule)) limits.push_back(*limit);
  return limits.size() == 1 ? std::optional(limits[0]) : std::nullopt;
}

std::string weight_note(const std::optional<WeightLimit>& limit, const Party& who) {
  if (!limit) return "";
  return " (weight " + std::to_string(limit->weights[who.kind]) + (who.count > 1 ? " each)" : ")");
}

}  // namespace

std::string party_label(const Puzzle& puzzle, const Party& who) {
  const Kind& kind = puzzle.kinds[who.kind];
  return who.count > 1 ? nouns_for(kind) : head_in_words(kind, who.number);
}

int count_among(LoadView load, const Party& who) {
  const auto found = std::ranges::find_if(load, [&](const Party& party) {
    return party.kind == who.kind && party.number == who.number;
  });
  return found == load.end() ? 0 : found->count;
}

bool Controls::can_show(const Puzzle& puzzle) {
  std::uint64_t options = 0;
  for (const Kind& kind : puzzle.kinds)
    options += kind.numbered ? kind.count : std::min(kind.count, 1);
  return options > 0 && options <= most_options;
}

Controls::Controls(Puzzle puzzle, Mode mode)
    : game_(std::move(puzzle), mode),
      choices_(choices(game_.puzzle())),
      limit_(sole_limit(game_.puzzle())) {
  if (!can_show(game_.puzzle()))
    throw InputError("a game on screen needs 1 to " + std::to_string(most_options) +
                     " different passengers");
  for (const Choice& choice : choices_)
    options_.push_back({choice.label + weight_note(limit_, choice.load.back())});
  if (by_ticking())
    for (const Party& who : everyone(game_.puzzle()))
      options_.push_back({party_label(game_.puzzle(), who) + weight_note(limit_, who), who});
  begin(mode);
}

void Controls::begin(Mode mode) {
  game_ = Game(game_.puzzle(), mode);
  reply_ = greet(game_);
  commands_.clear();
  shows_routes_ = false;
  reset_selection();
  take_stock();
}

void Controls::resume(Mode mode, const std::vector<std::string>& commands) {
  begin(mode);
  for (const std::string& text : commands) command(text);
}

std::string Controls::message() const {
  if (!warning_.empty()) return warning_;
  return reply_.message + (reply_.code.empty() ? beside_the_best(game_, best_) : "");
}

void Controls::tell(Reply reply) {
  forget_keys();
  reply_ = std::move(reply);
}

void Controls::forget_keys() {
  after_escape_ = false;
  last_key_.clear();
  warning_.clear();
}

void Controls::reset_selection() {
  const auto goat = std::ranges::find_if(choices_, [&](const Choice& choice) {
    return game_.puzzle().kinds[choice.load.back().kind].name == "goat";
  });
  selected_ = goat == choices_.end() ? 0 : goat - choices_.begin();
  picked_ = false;
}

void Controls::take_stock() {
  const Puzzle& puzzle = game_.puzzle();
  const Position& position = game_.position();
  destinations_.clear();
  for (const Bank land : places_of(puzzle))
    if (land != hold_of(puzzle) && game_.referee().leg_from(position.boat, land))
      destinations_.push_back(land);
  // At first it heads for the far bank, and from there for the near one.
  destination_ = position.boat == Bank::far || destinations_.empty() ? 0 : destinations_.size() - 1;
  if (!by_ticking()) return;
  const Load ashore = game_.referee().on_bank(position, position.boat);
  const Load aboard = puzzle.stay ? game_.referee().on_bank(position, hold_of(puzzle)) : Load();
  for (Option& option : options_) {
    option.ticked = option.sitting = count_among(aboard, option.who);
    option.available = option.sitting + count_among(ashore, option.who);
    option.staying = 0;
  }
}

Load Controls::load() const {
  if (!by_ticking()) return tidy(game_.puzzle(), choices_[selected_].load);
  Load load;
  for (const Option& option : options_)
    if (option.ticked > 0) load.push_back({option.who.kind, option.who.number, option.ticked});
  add_sole_rower(game_.puzzle(), load);
  return tidy(game_.puzzle(), load);
}

Load Controls::stay() const {
  Load stay;
  for (const Option& option : options_)
    if (option.staying > 0) stay.push_back({option.who.kind, option.who.number, option.staying});
  return stay;
}

std::optional<Bank> Controls::destination() const {
  return destinations_.empty() ? std::nullopt : std::optional(destinations_[destination_]);
}

void Controls::select(std::size_t option) {
  forget_keys();
  if (!listens() || option >= options_.size()) return;
  selected_ = option;
  picked_ = true;
}

void Controls::point_at(std::size_t option) {
  if (option >= options_.size()) return;
  const Option& one = options_[option];
  if (by_ticking()) return tick(option, one.ticked < one.available ? one.ticked + 1 : 0);
  // The rower goes with every choice, so he joins a passenger who was just picked.
  const bool rower = choices_[option].load.size() == 1;
  select(rower && picked_ ? selected_ : option);
}

void Controls::tick(std::size_t option, int count) {
  select(option);
  if (!listens() || option != selected_) return;
  Option& chosen = options_[option];
  chosen.ticked = std::clamp(count, chosen.sitting, chosen.available);
  chosen.staying = std::min(chosen.staying, chosen.ticked);
}

void Controls::keep_aboard(std::size_t option) {
  select(option);
  if (!listens() || option != selected_ || !game_.puzzle().stay) return;
  Option& chosen = options_[option];
  if (chosen.ticked == 0) tick(option, 1);
  chosen.staying = chosen.staying < chosen.ticked ? chosen.staying + 1 : 0;
}

void Controls::steer(Bank land) {
  forget_keys();
  const auto found = std::ranges::find(destinations_, land);
  if (listens() && found != destinations_.end()) destination_ = found - destinations_.begin();
}

void Controls::command(std::string text) {
  reply_ = obey(game_, text);
  picked_ = false;
  if (reply_.code.empty() && text != "hint") take_stock();
  commands_.push_back(std::move(text));
}

// The crossing is typed out, so that a saved game replays exactly what was played.
void Controls::cross() {
  const Puzzle& puzzle = game_.puzzle();
  std::string text = typed_out(puzzle, load());
  if (text.empty()) {
    if (listens()) reply_ = {"unknown_command", "First choose who crosses."};
    return;
  }
  if (const std::optional<Bank> to = destination(); to && !boat_alternates(puzzle))
    text += " to " + land_name(puzzle, *to);
  if (const Load staying = stay(); !staying.empty()) text += " stay " + typed_out(puzzle, staying);
  command(text);
}

// The option that is selected when the key crosses, if it is a key that crosses.
std::optional<std::size_t> Controls::sent_by(std::string_view key) const {
  if (key == "Enter" || (key == " " && !by_ticking())) return selected_;
  const int number = digit_of(key).value_or(0);
  if (number < 1 || number > std::ssize(choices_)) return std::nullopt;
  return number - 1;
}

bool Controls::press(std::string_view key) {
  if (key != "Escape") {
    after_escape_ = false;
    return !hidden_ && press_in_game(key);
  }
  if (after_escape_) hidden_ = !hidden_;
  after_escape_ = !after_escape_;
  return true;
}

bool Controls::press(std::string_view key, std::chrono::milliseconds now) {
  if (now - last_pressed_ > longest_between_escapes) after_escape_ = false;
  const bool again = key == last_key_, discards = key == "r" || key == "m";
  const bool resends = sent_by(key) && sent_by(key) == sent_by(last_key_);
  const bool slipped = (resends || (again && discards)) && now - last_pressed_ < longest_slip;
  if (discards && !again && listens() && (!game_.route().empty() || game_.mistakes() > 0)) {
    forget_keys();
    warning_ = std::string(key == "r" ? "Restarting" : "Switching the mode") +
               " ends this run. Press it again if you are sure, or play on.";
  } else if (!slipped) {
    if (!press(key)) return false;
    warning_.clear();
  }
  last_key_ = key;
  last_pressed_ = now;
  return true;
}

bool Controls::press_in_game(std::string_view key) {
  const Option& option = options_[selected_];
  if (key == "ArrowLeft" || key == "ArrowUp") {
    select((selected_ + options_.size() - 1) % options_.size());
  } else if (key == "ArrowRight" || key == "ArrowDown") {
    select((selected_ + 1) % options_.size());
  } else if (const auto sent = sent_by(key)) {
    select(*sent);
    cross();
  } else if (key == " ") {
    point_at(selected_);
  } else if (key == "+" || key == "-") {
    tick(selected_, option.ticked + (key == "+" ? 1 : -1));
  } else if (const auto digit = digit_of(key)) {
    if (by_ticking()) tick(selected_, *digit);
  } else if (key == "t" && destinations_.size() > 1) {
    steer(destinations_[(destination_ + 1) % destinations_.size()]);
  } else if (key == "b" && game_.puzzle().stay) {
    keep_aboard(selected_);
  } else if (key == "u" || key == "h") {
    command(key == "u" ? "undo" : "hint");
  } else if (key == "r") {
    command("restart");
    reset_selection();
  } else if (key == "m") {
    begin(game_.mode() == Mode::challenge ? Mode::practice : Mode::challenge);
  } else if (key == "s" && game_.mode() == Mode::practice) {
    shows_routes_ = !shows_routes_;
  } else if (key == "s") {
    reply_ = {name_of(Denial::not_allowed),
              "A challenge keeps the routes to itself; practice shows them."};
  } else {
    return false;
  }
  return true;
}

}  // namespace river
