// CSV and TSV.
#pragma once

#include "river/audit/rows/layout.hpp"

namespace river::rows {

struct Header {
  std::size_t at = 0;
  char separator = ',';
};

// Throws InputError if the header lacks the wanted columns or repeats one.
std::unique_ptr<Layout> table(Input& input, Header header, const Wanted& wanted);

}  // namespace river::rows
