#include "river/cli/budget.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <fstream>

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
  flags.bytes("--max-memory", bytes_, "Give up at this much memory, as 500M or 4G (default 2G)");
  const std::string help = "Give up on a puzzle after this long" +
                           (seconds_ > 0 ? fmt::format(" (default {})", seconds_) : "");
  flags.seconds("--max-seconds", seconds_, help.c_str());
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
