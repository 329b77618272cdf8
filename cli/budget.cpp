#include "river/cli/budget.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <charconv>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <fstream>

#include "river/puzzle/error.hpp"
#include "river/puzzle/text.hpp"

namespace river::cli {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

std::atomic<bool> interrupt_seen, progress_shown;

// 2 GiB, or half of what the machine or the container has if that is less.
std::uint64_t default_bytes() {
  std::uint64_t memory =
      static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  for (const char* path :
       {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"})
    if (std::uint64_t limit = 0; std::ifstream(path) >> limit) memory = std::min(memory, limit);
  return std::min(memory / 2, std::uint64_t{2} << 30);
}

// A positive number, and the unit after it in lower case.
std::pair<double, std::string> read_amount(const std::string& text) {
  double amount = 0;
  const char* const end = text.data() + text.size();
  const char* const unit = std::from_chars(text.data(), end, amount).ptr;
  if (!(amount > 0 && amount < 1e12))
    throw InputError(in_quotes(text) + " is not a positive number");
  return {amount, lower_case(trimmed({unit, end}))};
}

std::uint64_t read_bytes(const std::string& text) {
  const auto [amount, unit] = read_amount(text);
  const std::size_t power = unit.empty() ? 1 : std::string_view("kmgt").find(unit[0]);
  const std::string rest = unit.empty() ? "" : unit.substr(1);
  if (power == std::string_view::npos || !(rest.empty() || rest == "b" || rest == "ib"))
    throw InputError(in_quotes(text) + " is not a size such as 500M or 4G");
  return static_cast<std::uint64_t>(std::clamp(amount * double(1024ULL << 10 * power), 1.0, 1e18));
}

double read_seconds(const std::string& text) {
  const auto [amount, unit] = read_amount(text);
  if (!unit.empty() && unit != "s")
    throw InputError(in_quotes(text) + " is not a number of seconds");
  return amount;
}

void show_progress(const Progress& progress, Clock::time_point now) {
  static std::atomic<Clock::time_point> last;
  if (now - last.load() < 200ms) return;
  last = now;
  progress_shown = true;
  const std::string detail =
      fmt::format(": {} arrangements, {} MiB, depth {}", progress.arrangements,
                  progress.bytes >> 20, progress.depth);
  std::fprintf(stderr, "\r\033[K%s%s", progress.doing, progress.arrangements ? detail.c_str() : "");
}

}  // namespace

void BudgetFlags::declare(Flags& flags) {
  flags.number("--max-arrangements", 1, INT64_MAX, arrangements_,
               "Give up a search after this many arrangements");
  flags.custom(
      "--max-memory", "SIZE", [this](const std::string& text) { bytes_ = read_bytes(text); },
      "Give up at this much memory, as 500M or 4G (default 2G)");
  const std::string help = "Give up on a puzzle after this long" +
                           (seconds_ > 0 ? fmt::format(" (default {})", seconds_) : "");
  flags.custom(
      "--max-seconds", "SECONDS",
      [this](const std::string& text) { seconds_ = read_seconds(text); }, help.c_str());
}

Budget BudgetFlags::start(unsigned searches) const {
  static const std::uint64_t usual_bytes = default_bytes();
  static const bool on_terminal = isatty(STDERR_FILENO);
  catch_interrupts();

  auto check_in = [began = Clock::now(), seconds = seconds_](const Progress& progress) {
    const Clock::time_point now = Clock::now();
    std::optional<std::string> stop;
    if (interrupted()) stop = "interrupted";
    if (seconds > 0 && now - began > std::chrono::duration<double>(seconds))
      stop = fmt::format("the time budget of {} s ran out", seconds);
    if (on_terminal && now - began > 500ms) show_progress(progress, now);
    return stop;
  };
  return {.arrangements = static_cast<std::uint64_t>(arrangements_),
          .bytes = (bytes_ ? bytes_ : usual_bytes) / searches,
          .check_in = check_in};
}

void catch_interrupts() {
  [[maybe_unused]] static const int once = [] {
    struct sigaction action{};
    action.sa_handler = [](int) { interrupt_seen = true; };
    action.sa_flags = SA_RESETHAND;
    return sigaction(SIGINT, &action, nullptr);
  }();
}

bool interrupted() { return interrupt_seen; }

void clear_progress() {
  if (progress_shown.exchange(false)) std::fputs("\r\033[K", stderr);
}

}  // namespace river::cli
