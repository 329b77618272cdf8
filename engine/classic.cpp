#include "river/engine/classic.hpp"

#include "river/puzzle/catalogue.hpp"

namespace river {

std::optional<Classic> as_classic(const Puzzle& puzzle) {
  if (puzzle.kinds.size() != 2 || puzzle.rules.size() != 1 || !puzzle.rules[0].on_banks ||
      puzzle.limit || puzzle.timed() || puzzle.boat_start != Bank::near)
    return std::nullopt;
  for (const Kind& kind : puzzle.kinds)
    if (!kind.rows || kind.start != Bank::near || kind.goal != Bank::far) return std::nullopt;
  const bool paired = puzzle.rules[0].indexed;
  if (puzzle.rules[0].never != catalogue_puzzle(paired ? "couples" : "missionaries").rules[0].never)
    return std::nullopt;
  return Classic{puzzle.kinds[0].count, puzzle.kinds[1].count, paired};
}

std::optional<Covered> theorem_for(const Puzzle& puzzle) {
  const std::optional<Classic> classic = as_classic(puzzle);
  if (!classic) return std::nullopt;
  const Cost guards = classic->guards, wards = classic->wards;
  if (guards == wards && puzzle.seats == 2 && guards >= 4)
    return Covered{"two-seats", std::nullopt, "4 pairs or more cannot cross with 2 seats"};
  if (guards == wards && puzzle.seats == 3 && guards >= 6)
    return Covered{"three-seats", std::nullopt, "6 pairs or more cannot cross with 3 seats"};
  if (guards > wards && puzzle.seats == 2 && guards + wards >= 2)
    return Covered{
        "two-seat-bound", 2 * (guards + wards) - 3,
        "with 2 seats no route beats 2(M+C)-3 crossings, which escort-strategy takes where M > C"};
  return std::nullopt;
}

std::string cite(const Covered& covered) {
  return "The theorem " + covered.theorem + " covers every such size: " + covered.statement + ".";
}

}  // namespace river
