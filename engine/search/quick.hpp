// A short cut for the common case: no families, a key of one word, and few enough loads to list.
// The loads are judged 64 at a time, and a crossing is one addition.
#pragma once

#include <bit>
#include <optional>
#include <vector>

#include "river/engine/search/sieve.hpp"
#include "river/engine/search/space.hpp"

namespace river::search {

class Quick {
 public:
  static constexpr std::size_t fixed_words = 1;

  // Nothing if the short cut does not apply.
  static std::optional<Quick> of(const Space& space, Meter& meter);

  // Visits the same crossings as Space does, in the same order.
  template <class Visit>
  bool steps(const Word* from, Visit visit) {
    const Word key = *from;
    const bool far = key & Layout::boat_is_far;
    look_at(key);
    for (const Batch& batch : batches_) {
      for (LoadSet legal = legal_loads(batch); legal != 0; legal &= legal - 1) {
        const Packed& load = batch.loads[std::countr_zero(legal)];
        const Word to = far ? key - load.step : key + load.step;
        if (!visit(&to, load.cost)) return false;
      }
    }
    return true;
  }

  bool is_goal(const Word* key) const { return (*key & goal_slots_) == goal_; }

 private:
  struct Packed {
    Word step;  // What it adds to a key on the way to the far bank.
    Cost cost;
  };
  struct Batch {
    std::vector<Packed> loads;
    std::vector<Sieve> by_kind;  // How many of each kind are aboard.
    std::vector<Sieve> by_test;  // What is aboard of the sum that each test of the rules takes.
  };
  // One bank, and whether the load leaves it or lands on it.
  struct Side {
    std::vector<int> counts;
    int heads = 0;
    bool gains = false;
  };

  Quick(const Space& space, Meter& meter);
  bool list_loads(std::size_t kind, int seats, Packed load, bool rower, std::vector<Packed>& loads);
  void add_batch(std::vector<Packed> loads);
  void unpack(Word heads, Side& side) const;
  void look_at(Word key);
  LoadSet legal_loads(const Batch& batch) const;
  LoadSet breaking(const Batch& batch, const Side& side, int test, LoadSet among) const;

  const Space& space_;
  Meter& meter_;
  std::vector<Layout::Slot> slots_;
  std::vector<Batch> batches_;
  std::size_t loads_left_to_try_ = 0, work_a_step_ = 0;
  Word everyone_ = 0, goal_slots_ = 0, goal_ = 0;
  Side here_, there_;
};

}  // namespace river::search
