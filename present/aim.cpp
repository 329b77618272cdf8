#include "river/present/aim.hpp"

#include "river/present/scenery.hpp"
#include "river/present/solution_words.hpp"
#include "river/present/words.hpp"
#include "river/puzzle/crowd.hpp"

namespace river {
namespace {

Solution solved_in_play(const Puzzle& puzzle) {
  return solve(puzzle, {.count = false, .budget = budget_in_play()});
}

std::string plain_obstacle(const Puzzle& puzzle, const Solution& solution) {
  if (solution.obstacle != Obstacle::unreachable)
    return as_sentence(obstacle_in_words(puzzle, solution));
  std::string why = "Every way of crossing breaks a rule or goes round in circles.";
  if (puzzle.seats >= heads_in(puzzle)) return why;
  Puzzle roomier = puzzle;
  ++roomier.seats;
  if (solved_in_play(roomier).status == Status::solved) why += ' ' + vessel_of(puzzle).if_too_small;
  return why;
}

}  // namespace

Aim aim_of(const Puzzle& puzzle) {
  const Solution solution = solved_in_play(puzzle);
  if (solution.status == Status::impossible)
    return {"This puzzle cannot be solved.", plain_obstacle(puzzle, solution)};
  if (solution.status == Status::undecided)
    return {"This puzzle is too big to tell here whether it can be solved."};
  return {std::string("Find the ") + (puzzle.timed() ? "fastest" : "shortest") +
              " way. The best takes " + cost_in_words(puzzle, *solution.minimum) + ".",
          "", solution.minimum};
}

std::string beside_the_best(const Game& game, std::optional<Cost> best) {
  if (!best || game.phase() != Phase::won || game.route().empty()) return "";
  if (game.position().cost == *best) return " Nobody can do better.";
  return " The best is " + std::to_string(*best) + ": restart, and try to match it.";
}

}  // namespace river
