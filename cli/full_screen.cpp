#include "river/cli/full_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <span>
#include <utility>

#include "river/cli/new_puzzle_flags.hpp"
#include "river/cli/output.hpp"
#include "river/present/aim.hpp"
#include "river/present/counters.hpp"
#include "river/present/describe.hpp"
#include "river/present/scenery.hpp"
#include "river/present/solution_words.hpp"
#include "river/present/words.hpp"
#include "river/puzzle/text.hpp"
#include "river/puzzle/traits.hpp"

namespace river::cli {
namespace {

using Lines = std::vector<Line>;

constexpr int widest = 100, bank_rows = 6, option_rows = 4, least_rows_for_river = 20;
constexpr int island_rows = 3, narrowest_island = 12;

void add_text(Lines& lines, std::string_view text, int width, Style style, std::string lead = "") {
  for (std::string& line : wrapped(text, std::max(width - 2 - static_cast<int>(lead.size()), 1))) {
    lines.push_back({{1, lead + line, style}});
    lead.assign(lead.size(), ' ');
  }
}

std::string heading_of(const Puzzle& puzzle, Bank place) {
  return capitalised(place_label(puzzle, place));
}

std::string those_on(const Game& game, Bank place) {
  return load_in_words(game.puzzle(), game.referee().on_bank(game.position(), place));
}

// Returns false if its name or its people do not fit.
bool draw_island(std::span<Line> lines, const Game& game, Bank island, int column, int width) {
  if (width < narrowest_island) return false;
  const std::string name = " " + heading_of(game.puzzle(), island) + " ";
  std::vector<std::string> rows = wrapped(those_on(game, island), width - 4);
  if (rows.size() > island_rows || std::cmp_greater(width_of(name), width - 2)) return false;
  rows.resize(island_rows);
  lines[0].push_back({column, fmt::format(" {:_^{}} ", name, width - 2), Style::heading});
  for (int row = 0; row < island_rows; ++row)
    lines[1 + row].push_back({column, fmt::format("( {:^{}} )", rows[row], width - 4)});
  lines[1 + island_rows].push_back({column, fmt::format(" {:-^{}} ", "", width - 2)});
  return true;
}

// Empty if the islands do not fit.
Lines river_lines(const Controls& controls, int width) {
  const Game& game = controls.game();
  const int islands = game.puzzle().lands() - 2;
  const int bank_width = std::max(width * (islands > 0 ? 25 : 30) / 100, 4),
            river_width = std::max(width - 2 * bank_width - 4, 6);
  const int river = bank_width + 2, stretch = (river_width - 4) / std::max(islands, 1);
  Lines lines(1 + bank_rows);

  for (Bank bank : {Bank::near, Bank::far}) {
    const int column = bank == Bank::near ? 1 : river + river_width + 1;
    lines[0].push_back({column, heading_of(game.puzzle(), bank), Style::heading});
    const Load here = game.referee().on_bank(game.position(), bank);
    std::vector<std::string> rows;
    for (const Party& party : here) rows.push_back(load_in_words(game.puzzle(), {&party, 1}));
    if (rows.size() > bank_rows) rows = wrapped(load_in_words(game.puzzle(), here), bank_width);
    if (rows.size() > bank_rows) rows[bank_rows - 1] = "and more";
    for (std::size_t row = 0; row < rows.size() && row < bank_rows; ++row)
      lines[1 + row].push_back({column, clipped(rows[row], bank_width)});
  }
  for (int row = 0; row <= bank_rows; ++row) {
    std::string water(river_width, ' ');
    for (int x = 2 + row % 2 * 3; x < river_width - 2; x += 6) water[x] = '~';
    water.front() = water.back() = '|';
    lines[row].push_back({river, water, Style::water});
  }
  for (int i = 0; i < islands; ++i)
    if (!draw_island(lines, game, land_at(2 + i), river + 3 + i * stretch, stretch - 2)) return {};

  const Load load = controls.load();
  const bool boarding = game.phase() == Phase::playing && !load.empty();
  const std::string crew =
      clipped(boarding ? load_in_words(game.puzzle(), load) : "", river_width - 4);
  const int deck = std::max(static_cast<int>(width_of(crew)), 8);
  const int land = index_of(game.position().boat), last = std::max(river_width - deck - 3, 1);
  const int by_island = 1 + (land - 2) * stretch + (stretch - deck) / 2;
  const int boat = river + (land == 0 ? 1 : land == 1 ? last : std::clamp(by_island, 1, last));
  const int row = islands > 0 ? bank_rows - 1 : 2;
  lines[row].push_back({boat, fmt::format(" {}{:{}} ", crew, "", deck - width_of(crew))});
  lines[row + 1].push_back(
      {boat, fmt::format("\\{:_^{}}/", ' ' + vessel_of(game.puzzle()).noun + ' ', deck),
       Style::heading});
  return lines;
}

// In place of the river, where the window has no room for it.
void add_places(Lines& lines, const Game& game, int width) {
  for (Bank place : places_of(game.puzzle()))
    add_text(lines,
             fmt::format("{}{}: {}", heading_of(game.puzzle(), place),
                         game.position().boat == place ? " (boat)" : "",
                         excerpt(those_on(game, place), width)),
             width, Style::plain);
}

void add_destinations(Lines& lines, const Controls& controls, int width) {
  const Puzzle& puzzle = controls.game().puzzle();
  if (boat_alternates(puzzle)) return;
  std::string text = "To:";
  for (const Bank land : controls.destinations())
    text += (land == controls.destination() ? " (*) " : " ( ) ") + place_label(puzzle, land);
  add_text(lines, text, width, Style::plain);
}

std::string label_of(const Controls& controls, std::size_t index) {
  const Controls::Option& option = controls.options()[index];
  if (!controls.by_ticking()) return fmt::format("{} {}", index + 1, option.label);
  const std::optional<Cost> time = controls.game().puzzle().kinds[option.who.kind].time;
  std::string label = time ? fmt::format("{} ({})", option.label, *time) : option.label;
  const auto note = [&](int count, const char* words) {
    if (count > 0)
      label += option.who.count > 1 ? fmt::format(" ({} {})", count, words)
                                    : fmt::format(" ({})", words);
  };
  note(option.sitting, "aboard");
  note(option.staying, "to stay");
  if (option.who.count > 1)
    return fmt::format("[{} of {}] {}", option.ticked, option.available, label);
  return fmt::format("{} {}", option.available == 0 ? " - " : option.ticked ? "[x]" : "[ ]", label);
}

// The options flow across the screen. If they take many rows, those around the selected one show.
void add_options(Lines& lines, const Controls& controls, int width) {
  Lines rows(1);
  std::size_t selected_row = 0;
  int column = 0;
  for (std::size_t i = 0; i < controls.options().size(); ++i) {
    const bool selected = i == controls.selected();
    const std::string text = (selected ? ">" : " ") + label_of(controls, i) + " ";
    const int length = static_cast<int>(width_of(text));
    if (column > 0 && column + length > width) {
      rows.emplace_back();
      column = 0;
    }
    rows.back().push_back({column, text, selected ? Style::chosen : Style::plain});
    column += length + 1;
    if (selected) selected_row = rows.size() - 1;
  }
  const std::size_t first = selected_row / option_rows * option_rows;
  for (std::size_t row = first; row < rows.size() && row < first + option_rows; ++row)
    lines.push_back(rows[row]);
}

std::string keys_in_words(const Controls& controls) {
  const Puzzle& puzzle = controls.game().puzzle();
  return fmt::format(
      "Arrows choose, {}{}{}. {}, r restart, g new puzzle, q quit, Esc Esc hide.",
      boat_alternates(puzzle) ? "" : "t steers, ", puzzle.stay ? "b stays in the boat, " : "",
      controls.by_ticking()
          ? "Space or +/- ticks, Enter crosses"
          : fmt::format("Enter crosses, or 1-{} at once", controls.options().size()),
      controls.game().mode() == Mode::practice ? "u undo, h hint, s routes, m challenge"
                                               : "m practice");
}

// What is forbidden comes first, since a small window cuts the list short. The start is on show.
std::vector<std::string> rules_for_play(const Puzzle& puzzle) {
  std::vector<std::string> items = rules_in_words(puzzle);
  items.erase(items.begin());
  if (puzzle.rules.empty() && puzzle.counters.empty()) return items;
  const auto first =
      std::ranges::find(items, puzzle.counters.empty() ? rule_in_words(puzzle, puzzle.rules[0])
                                                       : counter_in_words(puzzle, 0));
  std::rotate(items.begin(), first, first + std::ssize(puzzle.counters) + std::ssize(puzzle.rules));
  return items;
}

std::vector<std::string> shortest_routes(const Puzzle& puzzle) {
  const Solution solution = solve(puzzle, {.list = 12, .budget = budget_in_play()});
  std::vector<std::string> items = {printable(solution_in_words(puzzle, solution))};
  for (const Route& route : solution.listed) items.push_back(route_in_words(puzzle, route));
  if (const std::string rest = unlisted_routes(solution); !rest.empty())
    items.push_back("and " + rest + " more");
  return items;
}

Lines game_lines(const Controls& controls, const Aim& aim, const std::vector<std::string>& notes,
                 int width, int height) {
  const Game& game = controls.game();
  const std::string time =
      game.puzzle().timed() ? fmt::format("   Time {}", game.position().cost) : "";
  Lines lines = {{{1, title_of(game.puzzle()), Style::heading}}};
  add_text(lines,
           fmt::format("Crossings {}{}   Mistakes {}   Score {}   ({})", game.route().size(), time,
                       game.mistakes(), game.score(), name_of(game.mode())),
           width, Style::plain);
  add_text(lines, aim.in_words(), width, aim.obstacle.empty() ? Style::plain : Style::bad);
  const Lines river = height >= least_rows_for_river ? river_lines(controls, width) : Lines();
  const bool roomy = !river.empty();
  if (roomy) {
    lines.insert(lines.end(), river.begin(), river.end());
    lines.emplace_back();
  } else {
    add_places(lines, game, width);
  }
  if (const std::vector<int>& counters = game.position().counters; !counters.empty())
    add_text(lines, counters_in_words(game.puzzle(), counters), width, Style::heading);
  add_options(lines, controls, width);
  add_destinations(lines, controls, width);
  const std::size_t message = lines.size();
  add_text(lines, controls.message(), width,
           game.phase() == Phase::won      ? Style::good
           : controls.reply().code.empty() ? Style::plain
                                           : Style::bad);
  // The message must show, so a low window loses its top lines. The last row is for a prompt.
  if (const std::ptrdiff_t over = std::ssize(lines) + 1 - height; over > 0)
    lines.erase(lines.begin(),
                lines.begin() + std::min(over, static_cast<std::ptrdiff_t>(message)));
  else
    lines.resize(std::max(lines.size(), message + 2));
  add_text(lines, keys_in_words(controls), width, Style::faint);
  if (roomy) lines.emplace_back();
  for (const std::string& note : notes) add_text(lines, note, width, Style::plain, "- ");
  return lines;
}

Lines spreadsheet_lines(int height) {
  auto cells = [](auto number, auto item, auto a, auto b, auto c, auto total) {
    return fmt::format("{:>3}  {:<14}{:>10}{:>10}{:>10}{:>10}", number, item, a, b, c, total);
  };
  Lines lines = {{{0, "Budget - Sheet1", Style::heading}},
                 {{0, cells("", "A", "B", "C", "D", "E"), Style::chosen}},
                 {{0, cells(1, "Item", "Jan", "Feb", "Mar", "Total"), Style::heading}}};
  int row = 2;
  for (const char* item :
       {"Rent", "Utilities", "Supplies", "Travel", "Insurance", "Software", "Postage"}) {
    const int base = 9000 / row + row * row * 37 % 200;
    lines.push_back(
        {{0, cells(row, item, base, base + 4 * row, base - 7, 3 * base + 4 * row - 7)}});
    ++row;
  }
  for (; row < height; ++row) lines.push_back({{0, fmt::format("{:>3}", row)}});
  return lines;
}

// Asks how hard it is to be. Returns false if the player would rather play on.
bool begin_new_puzzle(Screen& screen, Controls& controls) {
  const std::vector<std::string> levels = difficulties();
  std::optional<std::string> key = "";
  while (key == "") {
    Lines lines = {{{1, "New puzzle", Style::heading}}};
    for (std::size_t i = 0; i < levels.size(); ++i)
      lines.push_back({{1, fmt::format("{} {}", i + 1, levels[i])}});
    add_text(lines, "A new puzzle ends this game. Any other key goes back to it.", screen.width(),
             Style::faint);
    screen.draw(lines);
    key = screen.key();
  }
  for (std::size_t i = 0; i < levels.size(); ++i) {
    if (key != std::to_string(i + 1)) continue;
    const std::int64_t seed = random_seed();
    controls = Controls(new_puzzles(levels[i], seed, 1)[0], Mode::practice);
    controls.tell(
        {"", fmt::format("To share it: river play --difficulty {} --seed {}", levels[i], seed)});
    return true;
  }
  return false;
}

std::chrono::milliseconds time_now() {
  return std::chrono::duration_cast<std::chrono::milliseconds>(
      std::chrono::steady_clock::now().time_since_epoch());
}

// Returns true if `controls` has a new puzzle, and false if the player quits.
bool play_puzzle(Screen& screen, Controls& controls) {
  const Aim aim = aim_of(controls.game().puzzle());
  controls.know_best(aim.best);
  const std::vector<std::string> rules = rules_for_play(controls.game().puzzle());
  std::vector<std::string> routes;
  std::size_t scrolled = 0;
  for (;;) {
    if (controls.shows_routes() && routes.empty())
      routes = shortest_routes(controls.game().puzzle());
    const std::vector<std::string>& all = controls.shows_routes() ? routes : rules;
    const std::vector<std::string> notes(all.begin() + static_cast<std::ptrdiff_t>(scrolled),
                                         all.end());
    Lines lines = controls.hidden() ? spreadsheet_lines(screen.height())
                                    : game_lines(controls, aim, notes,
                                                 std::min(screen.width(), widest), screen.height());
    const bool cut = !controls.hidden() && std::ssize(lines) > screen.height();
    if (cut) lines[screen.height() - 1] = {{1, "(n shows more)", Style::faint}};
    screen.draw(lines);

    const std::optional<std::string> key = screen.key();
    if (!key || (key == "q" && !controls.hidden())) return false;
    if (key == "g" && !controls.hidden() && begin_new_puzzle(screen, controls)) return true;
    const bool showed_routes = controls.shows_routes();
    if (!key->empty()) controls.press(*key, time_now());
    if (key == "n" && !controls.hidden()) scrolled = cut ? (scrolled + 1) % all.size() : 0;
    if (showed_routes != controls.shows_routes()) scrolled = 0;
  }
}

}  // namespace

void play_full_screen(Screen& screen, Controls& controls) {
  while (play_puzzle(screen, controls)) {
  }
}

}  // namespace river::cli
