#include "river/cli/route_table.hpp"

#include <algorithm>
#include <utility>

#include "river/cli/output.hpp"
#include "river/engine/rules/banks.hpp"
#include "river/engine/rules/referee.hpp"
#include "river/present/counters.hpp"
#include "river/present/nouns.hpp"
#include "river/present/words.hpp"
#include "river/puzzle/json_writer.hpp"

namespace river::cli {
namespace {

constexpr int most_members_named = 20;  // On a bank. Larger numbered kinds are counted.
constexpr std::size_t most_crossings_in_words = 200, most_kinds_in_figures = 20;

std::string bank_in_words(const Referee& referee, const Position& position, Bank bank) {
  const Puzzle& puzzle = referee.puzzle();
  if (Families(puzzle).count <= most_members_named)
    return load_in_words(puzzle, referee.on_bank(position, bank));
  Load counts;
  for (int k = 0; k < static_cast<int>(puzzle.kinds.size()); ++k) {
    const int here = heads_at(bank, puzzle, position.far, k);
    if (here > 0) counts.push_back({k, 0, here});
  }
  return load_in_words(puzzle, counts);
}

void say_in_words(const Puzzle& puzzle, const Route& route) {
  const Referee referee(puzzle);
  Position position = referee.start();
  std::vector<std::vector<std::string>> rows = {{"", "time", "crossing"}};
  std::vector<Bank> lands = places_of(puzzle);
  lands.resize(puzzle.lands());
  for (const Bank land : lands) rows[0].push_back(place_label(puzzle, land));
  for (const Counter& counter : puzzle.counters) rows[0].push_back(label_of(counter));
  auto add_row = [&](std::string step, std::string crossing) {
    rows.push_back({std::move(step), std::to_string(position.cost), std::move(crossing)});
    for (const Bank land : lands) rows.back().push_back(bank_in_words(referee, position, land));
    for (const int value : position.counters) rows.back().push_back(std::to_string(value));
  };
  add_row("", "start");
  for (std::size_t step = 0; step < route.size(); ++step) {
    referee.carry(position, route[step], route.to(step), route.stay(step));
    add_row(std::to_string(step + 1), step_in_words(puzzle, route, step));
  }
  if (!puzzle.timed())
    for (auto& row : rows) row.erase(row.begin() + 1);
  say_table(rows, puzzle.timed() ? "rrl" : "rl");
}

// A line of right-aligned numbers. It is kept from row to row, and only the digits that change are
// rewritten.
class Figures {
 public:
  struct Cell {
    std::size_t end = 0;
    std::uint32_t number = 0;
  };

  Cell add(std::string_view gap, std::int64_t largest) {
    (line_ += gap).append(std::to_string(largest).size() - 1, ' ') += '0';
    return {line_.size()};
  }
  void set(Cell& cell, std::uint32_t number) {
    char* digit = line_.data() + cell.end - 1;
    std::uint32_t old = std::exchange(cell.number, number);
    *digit = static_cast<char>('0' + number % 10);
    while ((number /= 10) != (old /= 10))
      *--digit = number ? static_cast<char>('0' + number % 10) : ' ';
  }
  std::string& line() { return line_; }

 private:
  std::string line_;
};

// For long routes without families.
void say_in_figures(const Puzzle& puzzle, const Route& route) {
  struct Column {
    Figures::Cell aboard, near, far;
    int count, far_now;
  };
  Figures figures;
  std::vector<Column> kinds;
  std::vector<std::string> plurals;
  Figures::Cell step_cell = figures.add("", static_cast<std::int64_t>(route.size()));
  const std::size_t arrow = (figures.line() += " ->").size() - 2;
  for (const Kind& kind : puzzle.kinds) {
    kinds.push_back({figures.add(" ", std::min(kind.count, puzzle.seats)),
                     {},
                     {},
                     kind.count,
                     kind.start == Bank::far ? kind.count : 0});
    plurals.push_back(nouns_for(kind));
  }
  for (Column& kind : kinds) kind.near = figures.add(&kind == &kinds[0] ? " | " : " ", kind.count);
  for (Column& kind : kinds) kind.far = figures.add(&kind == &kinds[0] ? " | " : " ", kind.count);
  std::string& line = figures.line() += '\n';

  say("Each line counts {}: in the boat | then on the near bank | and on the far bank.",
      listed(plurals));
  Output& output = out();
  bool to_far = puzzle.boat_start == Bank::near;
  for (std::size_t step = 0; step < route.size(); ++step, to_far = !to_far) {
    figures.set(step_cell, step + 1);
    line[arrow] = to_far ? '-' : '<';
    line[arrow + 1] = to_far ? '>' : '-';
    const LoadView load = route[step];
    auto party = load.begin();
    for (Column& kind : kinds) {
      const int aboard = party != load.end() && &kinds[party->kind] == &kind ? party++->count : 0;
      kind.far_now += to_far ? aboard : -aboard;
      figures.set(kind.aboard, aboard);
      figures.set(kind.near, kind.count - kind.far_now);
      figures.set(kind.far, kind.far_now);
    }
    output += line;
  }
}

void say_states(const Classic& classic, const Loads& loads) {
  int far[2] = {0, 0};
  bool boat_is_far = false;
  auto say_state = [&] {
    char line[64];
    out() +=
        {line, fmt::format_to(line, "{} {} {} {} {}\n", classic.guards - far[0],
                              classic.wards - far[1], boat_is_far ? '>' : '<', far[0], far[1])};
  };
  say_state();
  loads([&](LoadView load) {
    for (const Party& party : load) far[party.kind] += boat_is_far ? -party.count : party.count;
    boat_is_far = !boat_is_far;
    say_state();
    return true;
  });
}

}  // namespace

void say_route(const Puzzle& puzzle, const Route& route) {
  if (route.size() > most_crossings_in_words && puzzle.kinds.size() > most_kinds_in_figures) {
    const std::size_t digits = std::to_string(route.size()).size();
    for (std::size_t step = 0; step < route.size(); ++step)
      say("{:>{}}  {}", step + 1, digits, step_in_words(puzzle, route, step));
    return;
  }
  if (route.size() > most_crossings_in_words && Families(puzzle).count == 0 &&
      has_two_places(puzzle))
    return say_in_figures(puzzle, route);
  say_in_words(puzzle, route);
}

void say_crossings(const Puzzle& puzzle, const Classic& classic, const Loads& loads) {
  if (!classic.paired) {
    say("\nEach line counts {} and {} on the near bank, points to the boat, and counts the far "
        "bank.\n",
        nouns_for(puzzle.kinds[0]), nouns_for(puzzle.kinds[1]));
    return say_states(classic, loads);
  }
  say("");
  Bank boat = puzzle.boat_start;
  loads([&](LoadView load) {
    boat = opposite(boat);
    say("{}{}", arrow_to(boat), load_in_words(puzzle, load));
    return true;
  });
}

void say_route_json(const Puzzle& puzzle, const Loads& loads) {
  Output& output = out();
  output += '[';
  const char* comma = "";
  loads([&](LoadView load) {
    output += std::exchange(comma, ",");
    write_load_json(output, puzzle, load);
    return true;
  });
  output += ']';
}

}  // namespace river::cli
