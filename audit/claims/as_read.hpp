// Shows a route as it was read, strangers and all.
#pragma once

#include <string>

#include "river/audit/answers/reading.hpp"

namespace river::claims {

std::string stranger_name(const answers::Reading& reading, const Party& stranger);

std::string load_as_read(const Puzzle& puzzle, const answers::Reading& reading, std::size_t step);

// Whether the route is small enough to write out head by head. "999999999C" is a short answer.
bool can_write_route(const answers::Reading& reading);

void write_route_as_read(std::string& out, const Puzzle& puzzle, const answers::Reading& reading);

}  // namespace river::claims
