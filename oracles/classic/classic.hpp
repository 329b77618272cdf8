// The farmer, wolf, goat and cabbage as four bits. It reads no puzzle, so it checks the loader too.
// In loads and scenes, the kinds are 0 farmer, 1 wolf, 2 goat and 3 cabbage.
#pragma once

#include <vector>

#include "river/oracles/opinion.hpp"

namespace river::oracle::classic {

Opinion solve();

// The legal loads from a scene, sorted and tidy; none if the boat is not with the farmer.
// The scene itself is not judged.
std::vector<Load> crossings(const Scene& scene);

}  // namespace river::oracle::classic
