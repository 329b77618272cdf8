// Finds where a JSON value ends by its brackets or, if it is broken, where the next row starts.
#pragma once

#include "river/audit/rows/input.hpp"

namespace river::rows {

struct Extent {
  std::size_t end = 0;
  bool closed = false;
};

// Gives up at `limit`. `open` holds any brackets that were opened before `from`.
Extent json_extent(Input& input, std::size_t from, std::size_t limit = -1, std::string open = "");

}  // namespace river::rows
