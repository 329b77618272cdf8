// The syntax of one record of CSV or TSV.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "river/audit/rows/input.hpp"

namespace river::rows {

struct Record {
  std::vector<std::string> cells;  // Those before any fault. Padding outside quotes is dropped.
  const char* fault = nullptr;

  bool blank() const;
};

Record split_record(std::string_view text, char separator);

// Where the record at `from` ends. After a bad quote, rows of `width` cells show where to go on.
std::size_t record_end(Input& input, std::size_t from, char separator, std::size_t width);

}  // namespace river::rows
