// A short cut for the common case: no families, a key of one word, and few enough loads to list.
// A crossing is then one addition.
#pragma once

#include <optional>
#include <vector>

#include "river/engine/search/space.hpp"

namespace river::search {

class Quick {
 public:
  static constexpr std::size_t fixed_words = 1;

  // Nothing if the short cut does not apply.
  static std::optional<Quick> of(const Space& space, Meter& meter);

  // Visits each load that is present and may sail. Whether it may land is left to `is_safe`.
  template <class Visit>
  bool steps(const Word* from, Visit visit) {
    meter_.work(loads_.size());
    const bool far = *from & Layout::boat_is_far;
    const Word far_bank = *from & ~Layout::boat_is_far;
    // Taking too many of a kind borrows from the spare bit above its slot.
    const Word here = (far ? far_bank : everyone_ - far_bank) | spare_bits_;
    for (const Packed& load : loads_) {
      if (((here - load.heads) & spare_bits_) != spare_bits_) continue;
      const Word to = far ? far_bank - load.heads : far_bank + load.heads + Layout::boat_is_far;
      if (!visit(&to, load.cost)) return false;
    }
    return true;
  }

  bool is_safe(const Word* key) {
    return bank_is_safe(*key) && bank_is_safe(everyone_ - (*key & ~Layout::boat_is_far));
  }
  bool is_goal(const Word* key) const { return (*key & goal_slots_) == goal_; }

 private:
  struct Packed {
    Word heads;
    Cost cost;
  };

  Quick(const Space& space, Meter& meter);
  bool list_loads(std::size_t kind, int seats, Packed load, bool rower);

  bool bank_is_safe(Word bank) {
    int heads = 0;
    for (std::size_t k = 0; k < slots_.size(); ++k) heads += counts_[k] = slots_[k].read(&bank);
    return !space_.safety().on_bank({counts_, heads, {}});
  }

  const Space& space_;
  Meter& meter_;
  std::vector<Layout::Slot> slots_;
  std::vector<int> counts_;
  std::vector<Packed> loads_;
  std::size_t loads_tried_ = 0;
  Word everyone_ = 0, spare_bits_ = 0, goal_slots_ = 0, goal_ = 0;
};

}  // namespace river::search
