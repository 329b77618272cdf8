// Who is in one place, as a tidy list.
#pragma once

#include "river/puzzle/route.hpp"

namespace river::oracle::deepening {

using Crowd = Load;

// Throws GaveUp if the list would be too long.
Crowd everyone_in(const Puzzle& puzzle);

Crowd joined(const Crowd& crowd, const Crowd& arrivals);

// The leavers must all be in the crowd.
Crowd without(const Crowd& crowd, const Crowd& leavers);

}  // namespace river::oracle::deepening
