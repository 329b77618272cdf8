#include "river/cli/route_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "river/cli/output.hpp"
#include "river/cli/table.hpp"
#include "river/engine/referee.hpp"
#include "river/engine/words.hpp"

namespace river::cli {
namespace {

constexpr int most_members_named = 20;           // On a bank. Larger numbered kinds are counted.
constexpr std::size_t most_rows_measured = 200;  // Later rows are hardly wider.

enum Column { number, time, arrow, crossing, near_bank, far_bank, columns };

class Cells {
 public:
  explicit Cells(const Puzzle& puzzle) : referee_(puzzle), writer_(referee_.puzzle()) {
    for (const Kind& kind : puzzle.kinds)
      name_members_ = name_members_ || (kind.numbered && kind.count <= most_members_named);
  }

  // Visits the headings, the start and the first `steps` crossings, cell by cell.
  template <class Visit>
  void each(const Route& route, std::size_t steps, Visit visit) {
    const bool timed = referee_.puzzle().timed();
    const std::string_view headings[] = {"", "time", "", "crossing", "near bank", "far bank"};
    for (int column = number; column < columns; ++column)
      if (timed || column != time) visit(static_cast<Column>(column), headings[column]);

    Position position = referee_.start();
    for (std::size_t step = 0; step <= steps; ++step) {
      if (step > 0) referee_.carry(position, route[step - 1]);
      visit(number, digits(fmt::format_int(step)));
      if (timed) visit(time, digits(fmt::format_int(position.cost)));
      visit(arrow, std::string_view(step == 0                    ? "  "
                                    : position.boat == Bank::far ? "->"
                                                                 : "<-",
                                    2));
      visit(crossing, step == 0 ? "start" : writer_.write(route[step - 1]));
      visit(near_bank, writer_.write(on_bank(position, Bank::near)));
      visit(far_bank, writer_.write(on_bank(position, Bank::far)));
    }
  }

 private:
  static std::string_view digits(const fmt::format_int& text) { return {text.data(), text.size()}; }

  const Load& on_bank(const Position& position, Bank bank) {
    if (name_members_) return bank_ = referee_.on_bank(position, bank);
    bank_.clear();
    for (int k = 0; k < static_cast<int>(position.far.size()); ++k) {
      const int far = position.far[k];
      const int here = bank == Bank::far ? far : referee_.puzzle().kinds[k].count - far;
      if (here > 0) bank_.emplace_back() = {k, 0, here};
    }
    return bank_;
  }

  const Referee referee_;
  LoadWriter writer_;
  bool name_members_ = false;
  Load bank_;
};

}  // namespace

void say_route(const Puzzle& puzzle, const Route& route) {
  Cells cells(puzzle);
  std::array<std::size_t, columns> widths = {std::to_string(route.size()).size()};
  cells.each(route, std::min(route.size(), most_rows_measured), [&](Column column, auto text) {
    widths[column] = std::max(widths[column], width_of(text));
  });

  const bool bytes_are_columns =
      std::all_of(puzzle.kinds.begin(), puzzle.kinds.end(),
                  [](auto& kind) { return width_of(kind.name) == kind.name.size(); });
  Output& output = out();
  cells.each(route, route.size(), [&](Column column, std::string_view text) {
    const std::size_t width = bytes_are_columns ? text.size() : width_of(text);
    const std::size_t padding = widths[column] - std::min(widths[column], width);
    if (column < arrow) output.pad(padding);
    output += text;
    if (column == far_bank) return output += '\n';
    output.pad((column < arrow ? 0 : padding) + (column == arrow ? 1 : 2));
  });
}

}  // namespace river::cli
