#include "river/oracles/bits/bits.hpp"

#include <algorithm>
#include <bit>
#include <string>

#include "river/oracles/bits/judge.hpp"
#include "river/oracles/bits/roster.hpp"
#include "river/oracles/bits/search.hpp"

namespace river::oracle::bits {
namespace {

constexpr std::int64_t million = 1'000'000;
constexpr std::int64_t max_terms = 100 * million;
constexpr std::int64_t max_loads = 40 * million;

Opinion too_big(const std::string& what) {
  return {.finding = Finding::too_big, .note = "more than " + what};
}

bool too_many_terms(const Roster& roster, const Judge& judge) {
  return (judge.terms_per_set() << std::popcount(roster.everyone())) > max_terms;
}

Verdicts judge_every_set(const Puzzle& puzzle, const Roster& roster, const Judge& judge) {
  const Heads everyone = roster.everyone();
  Verdicts verdicts{std::vector<bool>(everyone + 1), std::vector<bool>(everyone + 1)};
  // A placement and its mirror image have the same two banks, so half of them need judging.
  for (Heads far = 0; far <= everyone / 2; ++far) {
    verdicts.safe[far] = verdicts.safe[everyone ^ far] = judge.safe_placement(far);
  }
  for_each_load(everyone, puzzle.seats,
                [&](Heads load) { verdicts.legal_load[load] = judge.legal_load(load); });
  return verdicts;
}

std::int64_t count_safe_placements(const Roster& roster, const Verdicts& verdicts) {
  std::int64_t count = 0;
  for (Heads far = 0; far <= roster.everyone(); ++far) {
    if (verdicts.safe[far] && roster.first_of_equals(far, roster.everyone())) ++count;
  }
  return count;
}

// The ways to choose 1 to `seats` of `heads`.
std::int64_t count_loads(int heads, int seats) {
  std::int64_t loads = 0, ways = 1;
  for (int size = 1; size <= std::min(heads, seats); ++size) {
    ways = ways * (heads - size + 1) / size;
    loads += ways;
  }
  return loads;
}

// The search's work if it reaches every safe placement, with the boat on either bank.
bool too_many_loads(const Puzzle& puzzle, const Roster& roster, const Verdicts& verdicts) {
  std::int64_t loads = 0;
  for (Heads far = 0; far <= roster.everyone() && loads <= max_loads; ++far) {
    if (!verdicts.safe[far]) continue;
    loads += count_loads(std::popcount(far), puzzle.seats);
    loads += count_loads(std::popcount(roster.everyone() ^ far), puzzle.seats);
  }
  return loads > max_loads;
}

Opinion decide(const Puzzle& puzzle, const Roster& roster, const Verdicts& verdicts) {
  if (!verdicts.safe[roster.far_at_start()]) {
    return {.finding = Finding::unsafe_start, .reachable = "1"};
  }
  if (too_many_loads(puzzle, roster, verdicts)) {
    return too_big(std::to_string(max_loads / million) + " million loads to try");
  }
  return search(puzzle, roster, verdicts);
}

}  // namespace

Opinion solve(const Puzzle& puzzle) {
  if (count_heads(puzzle) > max_heads) return too_big(std::to_string(max_heads) + " heads");
  const Roster roster(puzzle);
  const Judge judge(puzzle, roster);
  if (too_many_terms(roster, judge)) {
    return too_big(std::to_string(max_terms / million) + " million rule terms to judge");
  }
  const Verdicts verdicts = judge_every_set(puzzle, roster, judge);
  Opinion opinion = decide(puzzle, roster, verdicts);
  opinion.safe_placements = std::to_string(count_safe_placements(roster, verdicts));
  return opinion;
}

std::optional<std::vector<Load>> crossings(const Puzzle& puzzle, const Scene& scene) {
  if (count_heads(puzzle) > max_heads) return std::nullopt;
  const Roster roster(puzzle);
  const Judge judge(puzzle, roster);
  if (too_many_terms(roster, judge)) return std::nullopt;

  const Heads far = roster.to_heads(scene.far);
  const Heads bank = scene.boat == Bank::far ? far : roster.everyone() ^ far;
  std::vector<Load> loads;
  for_each_load(bank, puzzle.seats, [&](Heads load) {
    if (roster.first_of_equals(load, bank) && judge.legal_load(load) &&
        judge.safe_placement(far ^ load)) {
      loads.push_back(roster.to_load(load));
    }
  });
  std::sort(loads.begin(), loads.end());
  return loads;
}

}  // namespace river::oracle::bits
