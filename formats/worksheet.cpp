#include "river/formats/worksheet.hpp"

#include <algorithm>

#include "river/engine/rules/banks.hpp"
#include "river/engine/rules/referee.hpp"
#include "river/formats/markup.hpp"
#include "river/present/counters.hpp"
#include "river/present/describe.hpp"
#include "river/present/scenery.hpp"
#include "river/present/solution_words.hpp"
#include "river/present/words.hpp"
#include "river/puzzle/crowd.hpp"
#include "river/puzzle/error.hpp"

namespace river {
namespace {

// The table to fill in takes up whatever the rules leave of the page, on A4 or US Letter. If its
// rows would be too low to write in, it goes on to another page.
constexpr const char* style = R"(
@page { margin: 14mm; }
body { font: 10pt/1.25 Georgia, serif; color: #000; background: #fff; max-width: 182mm; margin: 0 auto;
  overflow-wrap: anywhere; }
section { display: flex; flex-direction: column; }
.task { min-height: 248mm; break-after: page; }
.task table { flex: 1; }
.task tbody tr { height: 5mm; }
.task tbody tr + tr { height: var(--row); }
.set .solution { font-size: 8.5pt; break-inside: avoid; margin-bottom: 6mm; }
.set .solution h1 { font-size: 12pt; }
.set .solution td { padding: 0.3mm 1.5mm; }
h1 { font-size: 17pt; margin: 0 0 2mm; }
p, ul { margin: 0 0 2mm; }
ul { padding-left: 5mm; }
.name { text-align: right; }
table { border-collapse: collapse; width: 100%; table-layout: fixed; }
th, td { border: 0.5pt solid #000; padding: 0 1.5mm; text-align: left; }
thead th { border-bottom-width: 1.5pt; height: 6mm; }
tr { break-inside: avoid; }
.solution td { padding: 1mm 1.5mm; }
.step { width: 12mm; }
.time { width: 20mm; }
.to { width: 20mm; }
@media screen { section { padding: 8mm 4mm; } .solution { border-top: 1px dashed; } }
)";

constexpr std::size_t fewest_blank_rows = 15, spare_blank_rows = 2;
constexpr std::size_t lowest_row = 10, highest_row = 15;  // In millimetres.

std::vector<std::string> headings(const Puzzle& puzzle) {
  std::vector<std::string> names = {vessel_of(puzzle).crew_heading};
  if (!boat_alternates(puzzle)) names.emplace_back("To");
  for (const Bank place : places_of(puzzle))
    names.push_back(place == hold_of(puzzle) ? "Still in the boat"
                                             : capitalised(place_label(puzzle, place)) + " after");
  return names;
}

// Gives its body.
Element add_table(const Element& section, const Puzzle& puzzle) {
  const Element table = section.add("table"), head = table.add("thead").add("tr");
  head.say("th", "No.", {{"class", "step"}});
  for (const std::string& name : headings(puzzle))
    name == "To" ? head.say("th", name, {{"class", "to"}}) : head.say("th", name);
  for (const Counter& counter : puzzle.counters)
    head.say("th", capitalised(label_of(counter)) + " after",
             {{"class", puzzle.counters.size() > 3 ? "" : "to"}});
  const std::string unit = unit_of_time(puzzle);
  if (puzzle.timed())
    head.say("th", (unit.empty() ? "Time" : capitalised(unit) + "s") + " so far",
             {{"class", "time"}});
  return table.add("tbody");
}

void add_row(const Element& body, const Puzzle& puzzle, std::size_t step,
             std::vector<std::string> cells) {
  const char* const arrow = !boat_alternates(puzzle)                ? ""
                            : boat_after(puzzle, step) == Bank::far ? " →"
                                                                    : " ←";
  const Element row = body.add("tr");
  row.say("td", step == 0 ? "" : std::to_string(step) + arrow);
  cells.resize(headings(puzzle).size() + puzzle.counters.size() + puzzle.timed());
  for (const std::string& cell : cells) row.say("td", cell);
}

void add_filled_row(const Element& body, const Referee& referee, std::size_t step,
                    const std::string& load, const Position& after) {
  const Puzzle& puzzle = referee.puzzle();
  std::vector<std::string> cells = {load};
  if (!boat_alternates(puzzle)) cells.push_back(step == 0 ? "" : place_label(puzzle, after.boat));
  for (const Bank place : places_of(puzzle))
    cells.push_back(load_in_words(puzzle, referee.on_bank(after, place)));
  for (const int value : after.counters) cells.push_back(std::to_string(value));
  cells.push_back(std::to_string(after.cost));
  add_row(body, puzzle, step, cells);
}

// Enough to write everyone's name in one cell, within reason.
std::size_t row_height(const Puzzle& puzzle) {
  constexpr std::size_t letters_across = 66, line = 5;
  const std::size_t letters =
      load_in_words(puzzle, everyone(puzzle)).size() * headings(puzzle).size();
  return std::clamp((letters / letters_across + 1) * line, lowest_row, highest_row);
}

void add_task(const Element& main, const Puzzle& puzzle, const std::string& task, std::size_t rows,
              std::size_t height) {
  const Referee referee(puzzle);
  const Element page = main.add(
      "section", {{"class", "task"}, {"style", "--row: " + std::to_string(height) + "mm"}});
  page.say("p", "Name: " + std::string(30, '_'), {{"class", "name"}});
  page.say("h1", title_of(puzzle));
  if (!puzzle.description.empty()) page.say("p", puzzle.description);
  const Element rules = page.add("ul"), orders = page.add("p"), body = add_table(page, puzzle);
  for (const std::string& rule : rules_in_words(puzzle)) rules.say("li", rule);
  orders.say("b", task);
  orders.text(" Fill in a row each time " + vessel_of(puzzle).the() +
              " crosses, there or back: who goes with it, and where "
              "everyone is afterwards. Short names will do. You may not need every row.");
  add_filled_row(body, referee, 0, "start", referee.start());
  for (std::size_t step = 1; step <= rows; ++step) add_row(body, puzzle, step, {});
}

void add_solution(const Element& main, const Puzzle& puzzle, const Solution& solution,
                  const std::string& words) {
  const Referee referee(puzzle);
  const Element page = main.add("section", {{"class", "solution"}});
  page.say("h1", "Solution: " + title_of(puzzle));
  page.say("p", words);
  if (solution.status != Status::solved) return;
  const Route& route = solution.route;
  const Element body = add_table(page, puzzle);
  Position position = referee.start();
  add_filled_row(body, referee, 0, "start", position);
  for (std::size_t step = 0; step < route.size(); ++step) {
    referee.carry(position, route[step], route.to(step), route.stay(step));
    add_filled_row(body, referee, step + 1, load_in_words(puzzle, route[step]), position);
  }
}

}  // namespace

std::string worksheet(const Puzzle& puzzle, const Solution& solution) {
  if (solution.route.size() > most_worksheet_crossings)
    throw InputError("a worksheet holds " + std::to_string(most_worksheet_crossings) +
                     " crossings at most, and this puzzle needs " +
                     std::to_string(solution.route.size()));
  // Rounded up, so that the number of rows does not give the minimum away.
  const std::size_t rows =
      std::max(fewest_blank_rows, (solution.route.size() + spare_blank_rows + 4) / 5 * 5);
  const std::string task =
      std::string(puzzle.timed() ? "Find the fastest way" : "Find the shortest way") +
      " across, or say why there is none.";
  const Element main("main");
  add_task(main, puzzle, task, rows, row_height(puzzle));
  add_solution(main, puzzle, solution, solution_in_words(puzzle, solution));
  return html_page(title_of(puzzle), style, main);
}

std::string class_worksheets(const std::vector<Puzzle>& puzzles) {
  const Element main("main", {{"class", "set"}}), tasks = main.add("div"),
                                                  solutions = main.add("div");
  for (const Puzzle& puzzle : puzzles) {
    const Solution solution = solve(puzzle, {.count = false});
    const std::string best = "The best way takes " + cost_in_words(puzzle, *solution.minimum) + ".";
    add_task(tasks, puzzle, "Get everyone across. " + best + " Can you find it?",
             solution.route.size() + spare_blank_rows, lowest_row);
    add_solution(solutions, puzzle, solution, best + " Other ways may be just as short.");
  }
  return html_page("River crossings", style, main);
}

}  // namespace river
