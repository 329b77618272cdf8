#include "river/cli/progress.hpp"

#include <unistd.h>

#include <atomic>
#include <chrono>
#include <cstdio>

namespace river::cli {
namespace {

std::atomic<bool> shown;

}  // namespace

void show_progress(const std::string& line) {
  using Clock = std::chrono::steady_clock;
  static const bool on_terminal = isatty(STDERR_FILENO);
  static std::atomic<Clock::time_point> last;
  if (!on_terminal || Clock::now() - last.load() < std::chrono::milliseconds(200)) return;
  last = Clock::now();
  shown = true;
  std::fprintf(stderr, "\r\033[K%s", line.c_str());
}

void clear_progress() {
  if (shown.exchange(false)) std::fputs("\r\033[K", stderr);
}

}  // namespace river::cli
