// river strategy
#include "river/engine/strategy.hpp"

#include <fmt/format.h>

#include "river/audit/files.hpp"
#include "river/cli/command.hpp"
#include "river/cli/output.hpp"
#include "river/engine/route_json.hpp"
#include "river/engine/solution_json.hpp"
#include "river/engine/solution_words.hpp"
#include "river/engine/words.hpp"
#include "river/puzzle/names.hpp"

namespace river::cli {
namespace {

using Visit = std::function<bool(LoadView)>;
using Loads = std::function<void(const Visit&)>;

// Ample for the small cases that no strategy and no theorem covers.
const Budget small_search{.bytes = 64 << 20, .work = 20'000'000};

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

void say_crossings(const Puzzle& puzzle, const Classic& classic, const Loads& loads) {
  if (!classic.paired) {
    say("\nEach line counts {} and {} on the near bank, points to the boat, and counts the far "
        "bank.\n",
        plural_of(puzzle.kinds[0].name), plural_of(puzzle.kinds[1].name));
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

class StrategyCommand : public Command {
  void declare(Flags& flags) override {
    flags.puzzle(name_);
    flags.toggle("--json", json_, "Print JSON alone, which is also a row for `river audit`");
  }

  Exit run() override {
    puzzle_ = open_puzzle(name_);
    if (!as_classic(puzzle_))
      return tell(
          {.stopped =
               "strategies are known only for missionaries at margin 0, shepherds, couples and "
               "actors; `river solve` searches any puzzle"});
    if (const std::optional<Strategy> strategy = strategy_for(puzzle_)) {
      Json head = {{"status", "solved"}, {"strategy", strategy->name}, {"idea", strategy->idea}};
      if (strategy->shortest) head["minimum"] = strategy->cost;
      return tell_route(std::move(head), strategy->cost,
                        [&](const Visit& visit) { strategy->each(visit); });
    }
    if (theorem_for(puzzle_)) return tell({Status::impossible, Obstacle::unreachable});

    const Solution found = solve(puzzle_, {.count = false, .budget = small_search});
    if (found.status != Status::solved) return tell(found);
    Json head = {{"status", "solved"},
                 {"strategy", "search"},
                 {"idea", "No general strategy covers this case, so the route comes from search."},
                 {"minimum", *found.minimum}};
    return tell_route(std::move(head), *found.minimum, [&](const Visit& visit) {
      for (std::size_t step = 0; step < found.route.size(); ++step) visit(found.route[step]);
    });
  }

  // For when there is no route to give.
  Exit tell(const Solution& solution) const {
    if (json_) {
      say("{}", json_line(summary_json(puzzle_, solution)));
    } else {
      say("{}", solution_in_words(puzzle_, solution));
    }
    return solution.status == Status::undecided ? Exit::undecided : Exit::ok;
  }

  Exit tell_route(Json head, Cost cost, const Loads& loads) const {
    if (!json_) {
      say_wrapped("", head["idea"].get<std::string>());
      say("It takes {}{}.", counted(cost, "crossing"),
          head.contains("minimum") ? ", which is the least possible" : "");
      say_crossings(puzzle_, *as_classic(puzzle_), loads);
      return Exit::ok;
    }
    head["cost"] = cost;
    head["puzzle"] = names_a_file(name_) ? puzzle_to_json(puzzle_) : Json(name_);
    Output& output = out();
    output += left_open(head) + ",\"route\":[";
    const char* comma = "";
    loads([&](LoadView load) {
      output += std::exchange(comma, ",");
      write_load_json(output, puzzle_, load);
      return true;
    });
    output += "]}\n";
    return Exit::ok;
  }

  std::string name_;
  Puzzle puzzle_;
  bool json_ = false;
};

}  // namespace

Listing strategy_command() {
  return {"strategy", "Build a route of any size without search, and explain the idea",
          "river strategy missionaries:m=1000000,c=500000", std::make_unique<StrategyCommand>()};
}

}  // namespace river::cli
