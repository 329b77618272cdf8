#include "river/oracles/deepening/crowd.hpp"

#include <algorithm>
#include <iterator>

#include "river/oracles/deepening/effort.hpp"

namespace river::oracle::deepening {
namespace {

// Choosing a load recurses once for each party in it, so this also bounds the stack.
constexpr std::size_t most_parties = 2000;

bool alike(const Party& a, const Party& b) { return a.kind == b.kind && a.number == b.number; }

}  // namespace

Crowd everyone_in(const Puzzle& puzzle) {
  Crowd everyone;
  const auto add = [&](const Party& party) {
    if (everyone.size() == most_parties) throw GaveUp{"too many heads to tell apart"};
    everyone.push_back(party);
  };
  for (int k = 0; k < std::ssize(puzzle.kinds); ++k) {
    const Kind& kind = puzzle.kinds[k];
    if (kind.numbered) {
      for (int number = 1; number <= kind.count; ++number) add({k, number, 1});
    } else if (kind.count > 0) {
      add({k, 0, kind.count});
    }
  }
  return everyone;
}

Crowd joined(const Crowd& crowd, const Crowd& arrivals) {
  Crowd all = crowd;
  for (const Party& party : arrivals) {
    const auto place = std::lower_bound(all.begin(), all.end(), Party{party.kind, party.number, 0});
    if (place != all.end() && alike(*place, party)) {
      place->count += party.count;
    } else {
      all.insert(place, party);
    }
  }
  return all;
}

Crowd without(const Crowd& crowd, const Crowd& leavers) {
  Crowd rest;
  rest.reserve(crowd.size());
  auto leaver = leavers.begin();
  for (Party party : crowd) {
    if (leaver != leavers.end() && alike(party, *leaver)) party.count -= (leaver++)->count;
    if (party.count > 0) rest.push_back(party);
  }
  return rest;
}

}  // namespace river::oracle::deepening
