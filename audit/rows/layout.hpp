// What a format must do: find where each row ends, and later parse it.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "river/audit/rows/input.hpp"
#include "river/audit/rows/source.hpp"

namespace river::rows {

// A row's place in the input. All that precedes `to` is dropped before the next cut.
struct Cut {
  std::size_t from = 0, to = 0;
  const char* trouble = nullptr;  // If set, there is nothing to parse.
};

struct Piece {
  std::string_view text;
  std::uint64_t line = 1, column = 1;
};

// Appends a piece's rows. It serves one batch, whose text outlives it.
using Parser = std::function<void(const Piece&, std::vector<Row>&)>;

class Layout {
 public:
  virtual ~Layout() = default;
  // Nothing at the end. After Input::Dry, it can be called again.
  virtual std::optional<Cut> cut(Input& input) = 0;
  virtual Parser parser() const = 0;
};

// Looks at the start of the input, and drops what precedes the rows.
std::unique_ptr<Layout> detect(Input& input, const std::string& path, Format format,
                               const Wanted& wanted);

}  // namespace river::rows
