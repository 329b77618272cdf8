#include "river/cli/route_table.hpp"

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

// Step, time so far, crossing, near bank, far bank.
using Row = std::array<std::string, 5>;

class Rows {
 public:
  explicit Rows(const Puzzle& puzzle) : referee_(puzzle), writer_(referee_.puzzle()) {
    for (const Kind& kind : puzzle.kinds)
      name_members_ = name_members_ || (kind.numbered && kind.count <= most_members_named);
  }

  template <class Visit>
  void each(const Route& route, std::size_t steps, Visit visit) {
    Row row = {"", referee_.puzzle().timed() ? "time" : "", "crossing", "near bank", "far bank"};
    visit(row);
    Position position = referee_.start();
    for (std::size_t step = 0; step <= steps; ++step) {
      for (std::string& cell : row) cell.clear();
      if (step > 0) {
        row[0] = std::to_string(step);
        row[2] = position.boat == Bank::near ? "-> " : "<- ";
        writer_.append(row[2], route[step - 1]);
        referee_.carry(position, route[step - 1]);
      } else {
        row[2] = "start";
      }
      if (referee_.puzzle().timed()) row[1] = std::to_string(position.cost);
      writer_.append(row[3], on_bank(position, Bank::near));
      writer_.append(row[4], on_bank(position, Bank::far));
      visit(row);
    }
  }

 private:
  const Load& on_bank(const Position& position, Bank bank) {
    if (name_members_) return bank_ = referee_.on_bank(position, bank);
    bank_.clear();
    for (int k = 0; k < static_cast<int>(position.far.size()); ++k) {
      const int far = position.far[k];
      const int here = bank == Bank::far ? far : referee_.puzzle().kinds[k].count - far;
      if (here > 0) bank_.push_back({k, 0, here});
    }
    return bank_;
  }

  const Referee referee_;
  const LoadWriter writer_;
  bool name_members_ = false;
  Load bank_;
};

}  // namespace

void say_route(const Puzzle& puzzle, const Route& route) {
  Rows rows(puzzle);
  std::array<std::size_t, 5> widths = {std::to_string(route.size()).size()};
  rows.each(route, std::min(route.size(), most_rows_measured), [&](const Row& row) {
    for (std::size_t c = 0; c < row.size(); ++c) widths[c] = std::max(widths[c], width_of(row[c]));
  });

  Output& output = out();
  const std::string spaces(*std::max_element(widths.begin(), widths.end()) + 2, ' ');
  rows.each(route, route.size(), [&](const Row& row) {
    for (std::size_t c = 0; c + 1 < row.size(); ++c) {
      if (widths[c] == 0) continue;
      const std::size_t padding = widths[c] - std::min(widths[c], width_of(row[c]));
      const std::size_t before = c < 2 ? padding : 0;
      output += {spaces.data(), before};
      output += row[c];
      output += {spaces.data(), padding - before + 2};
    }
    output += row.back();
    output += '\n';
  });
}

}  // namespace river::cli
