// The wanted cells of a JSON object.
#pragma once

#include "river/audit/rows/json_scan.hpp"
#include "river/audit/rows/layout.hpp"

namespace river::rows {

Parser json_parser(const Wanted& wanted);

bool has_column(const std::vector<Member>& members, const Wanted& wanted);

// Whether `text` starts an object, sound or not, that has a wanted column.
bool starts_row(std::string_view text, const Wanted& wanted);

}  // namespace river::rows
