// Finds wanted columns among the names in a header or the keys of an object.
#pragma once

#include <optional>

#include "river/audit/rows/source.hpp"

namespace river::rows {

using Names = std::vector<std::string>;

struct Match {
  std::size_t index = 0;
  bool twice = false;
};

// Exactly if possible, or else trimmed and in any case.
std::optional<Match> find_name(const Names& names, std::string_view name);

struct PathMatch : Match {
  std::string_view inside;  // What is left of `a.b` if only `a` was found.
};

std::optional<PathMatch> find_path(const Names& keys, std::string_view path);

// The columns that make an object a row, and not a wrapper round rows.
Wanted answer_columns(const Wanted& wanted);

}  // namespace river::rows
