#include "river/engine/search/meter.hpp"

namespace river::search {

void Meter::take(std::uint64_t bytes) {
  if (bytes > budget_.bytes - progress.bytes) {
    const std::uint64_t mebibytes = budget_.bytes >> 20;
    throw Stopped{"the memory budget of " +
                  (mebibytes > 0 ? std::to_string(mebibytes) + " MiB"
                                 : std::to_string(budget_.bytes) + " bytes") +
                  " ran out"};
  }
  progress.bytes += bytes;
}

void Meter::check_in() {
  if (work_ > budget_.work) throw Stopped{"the budget of work ran out"};
  if (budget_.check_in)
    if (auto reason = budget_.check_in(progress)) throw Stopped{*reason};
  plan_check_in();
}

void Meter::stop_for_arrangements() const {
  throw Stopped{"the budget of " + std::to_string(most_arrangements_) + " arrangements ran out"};
}

}  // namespace river::search
