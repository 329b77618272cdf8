// The bound on this oracle's work.
#pragma once

#include <cstddef>

namespace river::oracle::deepening {

struct GaveUp {
  const char* note;
};

// A unit is about one look at one party. Memory that is kept costs a unit a byte or more.
class Effort {
 public:
  void spend(std::size_t units) {
    if (units > left_) throw GaveUp{"too many crossings to try"};
    left_ -= units;
  }

 private:
  std::size_t left_ = 200'000'000;
};

}  // namespace river::oracle::deepening
