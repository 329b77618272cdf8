// Whole numbers of any size, with the work on them metered.
#pragma once

#include <boost/multiprecision/cpp_int.hpp>
#include <string>

#include "river/engine/search/meter.hpp"

namespace river::search {

using Big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                          boost::multiprecision::et_off>;

inline std::uint64_t bytes_of(const Big& number) {
  return number.backend().size() * sizeof(boost::multiprecision::limb_type);
}

std::string decimal(Big number, Meter& meter);

class Binomials {
 public:
  explicit Binomials(Meter& meter) : meter_(meter) {}

  // Multiplies by the number of ways to choose k of n.
  void multiply(Big& product, int n, int k);

 private:
  Meter& meter_;
  // The last large one. The next is often its neighbour, and then only a few steps away.
  int n_ = 0, k_ = 0;
  Big value_ = 1;
};

}  // namespace river::search
