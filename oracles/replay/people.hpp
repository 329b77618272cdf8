// Where each person is, and what the rules make of it.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "river/puzzle/route.hpp"

namespace river::oracle::replay {

enum class Place : std::uint8_t { near, far, boat };

constexpr Place shore(Bank bank) { return bank == Bank::near ? Place::near : Place::far; }

// People are numbered from 0, one kind after another.
using Person = std::uint32_t;

class People {
 public:
  explicit People(const Puzzle& puzzle);

  std::size_t size() const { return places_.size(); }
  Person member(int kind, int number) const { return firsts_[kind] + number - 1; }
  Place place_of(Person person) const { return places_[person]; }
  int count(int kind, Place place) const { return by_kind_[kind][static_cast<int>(place)]; }
  int heads(Place place) const { return heads_[static_cast<int>(place)]; }

  void move(int kind, Person person, Place to);

  bool safe(Place place) const;
  bool at_goal() const;

  // The most work that `safe` can take.
  std::int64_t work_to_judge(Place place) const;

 private:
  using Tally = std::array<int, 3>;  // By place.

  int judgements(const Rule& rule, Place place) const;
  bool is_true(const Condition& condition, Place place, int i) const;
  std::int64_t value(const Term& term, Place place, int i) const;

  const Puzzle& puzzle_;
  int families_ = 0;
  std::vector<Person> firsts_;
  std::vector<Place> places_;
  std::vector<Tally> by_kind_;
  Tally heads_{};
};

}  // namespace river::oracle::replay
