#include "river/engine/loads.hpp"

#include <algorithm>

namespace river {

std::optional<Party> sole_rower(const Puzzle& puzzle) {
  std::optional<Party> rower;
  for (int k = 0; k < static_cast<int>(puzzle.kinds.size()); ++k) {
    const Kind& kind = puzzle.kinds[k];
    if (!kind.rows || kind.count == 0) continue;
    if (rower || kind.count > 1) return std::nullopt;
    rower = Party{k, kind.numbered ? 1 : 0, 1};
  }
  return rower;
}

void add_sole_rower(const Puzzle& puzzle, Load& load) {
  const std::optional<Party> rower = sole_rower(puzzle);
  if (!rower) return;
  auto is_rower = [&](const Party& party) { return party.kind == rower->kind; };
  if (std::none_of(load.begin(), load.end(), is_rower)) load.insert(load.begin(), *rower);
}

Load tidy(const Puzzle& puzzle, LoadView load) {
  Load sorted(load.begin(), load.end());
  for (Party& party : sorted)
    party.number = puzzle.kinds[party.kind].numbered ? std::max(party.number, 1) : 0;
  std::sort(sorted.begin(), sorted.end());

  Load merged;
  for (const Party& party : sorted) {
    if (party.count == 0) continue;
    if (party.number == 0 && !merged.empty() && merged.back().kind == party.kind) {
      merged.back().count += party.count;
    } else {
      merged.push_back(party);
    }
  }
  return merged;
}

std::optional<std::vector<Load>> loads_from(LoadView crowd, int heads, std::size_t most) {
  std::vector<Load> loads(1);
  for (const Party& party : crowd) {
    for (std::size_t without = 0, end = loads.size(); without < end; ++without) {
      const std::int64_t room = heads - heads_in(loads[without]);
      for (int count = 1; count <= party.count && count <= room; ++count) {
        if (loads.size() > most) return std::nullopt;
        loads.push_back(loads[without]);
        loads.back().push_back({party.kind, party.number, count});
      }
    }
  }
  loads.erase(loads.begin());
  std::stable_sort(loads.begin(), loads.end(),
                   [](const Load& a, const Load& b) { return heads_in(a) < heads_in(b); });
  return loads;
}

Load everyone(const Puzzle& puzzle) {
  Load load;
  for (int k = 0; k < static_cast<int>(puzzle.kinds.size()); ++k) {
    const Kind& kind = puzzle.kinds[k];
    if (!kind.numbered && kind.count > 0) load.push_back({k, 0, kind.count});
    for (int i = 1; kind.numbered && i <= kind.count; ++i) load.push_back({k, i, 1});
  }
  return load;
}

std::int64_t heads_in(LoadView load) {
  std::int64_t heads = 0;
  for (const Party& party : load) heads += party.count;
  return heads;
}

std::int64_t heads_in(const Puzzle& puzzle) {
  std::int64_t heads = 0;
  for (const Kind& kind : puzzle.kinds) heads += kind.count;
  return heads;
}

}  // namespace river
