// Reads routes off a chart that has a goal.
#pragma once

#include <vector>

#include "river/engine/search/chart.hpp"
#include "river/engine/search/space.hpp"

namespace river::search {

Route first_route(Space& space, const Tally& start, const Chart& chart, Meter& meter);

// Up to `most` different shortest routes from the puzzle's start.
std::vector<Route> list_routes(Space& space, const Chart& chart, const Index<>& index,
                               const Column<bool>& on_route, std::size_t most, Meter& meter);

}  // namespace river::search
