#include "river/oracles/checker/loads.hpp"

#include <bit>
#include <span>

namespace river::checker {
namespace {

// A party that a load may take, any number of times.
struct Offer {
  Party party;
  Int heads;  // For each time that it is taken.
  Int* left;  // How many more times it can be. The offers of one cohort share this.
};

// Adds one of the offers, then only earlier ones. In this order a load comes after all its parts,
// so the recursion is d deep only after 2^d loads.
void extend(Load& load, std::span<const Offer> offers, Int seats, Budget& budget,
            const std::function<void(const Load&)>& visit) {
  for (std::size_t i = 0; i < offers.size() && seats > 0; ++i) {
    const auto [party, heads, left] = offers[i];
    for (Int times = 1; times <= *left && times * heads <= seats; ++times) {
      budget.spend(1);
      load.push_back({party.source, party.sent, times});
      *left -= times;
      visit(load);
      extend(load, offers.first(i), seats - times * heads, budget, visit);
      *left += times;
      load.pop_back();
    }
  }
}

}  // namespace

void each_load(const Puzzle& puzzle, const Arrangement& from, Budget& budget,
               const std::function<void(const Load&)>& visit) {
  Crowd waiting = from.across;  // Heads on the boat's bank, and families that sent nobody yet.
  std::vector<Offer> offers;
  for (const Kind& kind : puzzle.kinds) {
    if (kind.numbered) continue;
    Int& heads = waiting.counts[kind.slot];
    heads = with_boat(from.boat, heads, kind.count);
    if (heads > 0) offers.push_back({{unsigned(kind.slot)}, 1, &heads});
  }
  for (auto& [members, families] : waiting.cohorts) {
    const auto here = static_cast<Members>(with_boat(from.boat, members, whole_family(puzzle)));
    for (Members sent = here; sent != 0; sent = (sent - 1) & here) {
      budget.spend(1);
      if (std::popcount(sent) <= puzzle.seats)
        offers.push_back({{members, sent}, std::popcount(sent), &families});
    }
  }
  Load load;
  extend(load, offers, puzzle.seats, budget, visit);
}

}  // namespace river::checker
