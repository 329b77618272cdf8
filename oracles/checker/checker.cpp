// The proof itself. A check that fails throws its Verdict.
#include "river/oracles/checker/checker.hpp"

#include <algorithm>
#include <bit>
#include <boost/multiprecision/cpp_int.hpp>

#include "river/oracles/checker/crossing.hpp"

namespace river::checker {
namespace {

using Big = boost::multiprecision::cpp_int;
using Status = Verdict::Status;
using std::to_string;

constexpr Int highest_cost = Int{1} << 62;  // So that adding a crossing cannot overflow.

[[noreturn]] void reject(const std::string& place, const std::string& cause) {
  throw Verdict{Status::rejected, place + ": " + cause};
}

std::string counted(const std::string& number, const std::string& noun) {
  return number + " " + noun + (number == "1" ? "" : "s");
}

// As a row would have it, after the label.
std::string written(const Arrangement& arrangement) {
  return Json::array({arrangement.boat, arrangement.across.counts, arrangement.across.cohorts})
      .dump();
}

std::string written(const Puzzle& puzzle) {
  std::string text;
  for (const Kind& kind : puzzle.kinds)
    text += to_string(kind.count) + " " + quote(kind.name) + ", ";
  return text + counted(to_string(puzzle.seats), "seat") + ", " +
         counted(to_string(puzzle.rules.size()), "rule") + " and " +
         (puzzle.limit == infinity ? "no limit" : "a limit of " + to_string(puzzle.limit));
}

void expect_same(const Puzzle& ours, const Field& field) {
  const Puzzle theirs = read_puzzle(field);
  const auto expect = [&](bool same, const std::string& part) {
    if (!same) reject(field.path, "made for another puzzle, which differs in its " + part);
  };
  expect(ours.seats == theirs.seats && ours.boat == theirs.boat, "boat");
  expect(ours.limit == theirs.limit, "limit");
  expect(ours.rules == theirs.rules, "rules");
  expect(ours.kinds == theirs.kinds, "passengers");
}

class Proof {
 public:
  Proof(const Puzzle& puzzle, std::uint64_t most_work) : puzzle_(puzzle), work_left_(most_work) {}

  // Returns the statement that the certificate proves.
  std::string check(const Field& file) {
    file.expect_format();
    file.expect_keys({"format", "puzzle", "claim", "bound", "route", "labels"});
    file["format"].number(1, 1);
    expect_same(puzzle_, file["puzzle"]);
    const Field claim = file["claim"];
    claim.expect_keys({"status", "minimum", "routes"});
    const bool solved = claim["status"].choice({"impossible", "solved"}) == 1;
    if (!file["bound"].json.is_null()) bound_ = file["bound"].number(0, highest_cost);
    read_rows(file["labels"]);
    return solved ? check_solved(file) : check_impossible(file);
  }

 private:
  struct Row {
    Int label = 0;
    std::size_t index = 0;
    Big paths;  // Without slack, from the start to any of the row's arrangements.
  };
  using Entry = std::pair<const Arrangement, Row>;

  std::string check_impossible(const Field& file) {
    file["claim"].expect_keys({"status"});
    if (file.has("route")) file["route"].refuse("an impossible puzzle has no route");
    if (!is_safe(puzzle_, start_of(puzzle_))) return "it is impossible: the start is not safe";
    if (bound_ != infinity && bound_ <= puzzle_.limit)
      reject(file["bound"].path, "\"impossible\" needs a bound that is null or above the limit");
    check_labels(file["labels"], 0);
    if (bound_ == infinity) return "it is impossible: no route meets the goal";
    return "it is impossible: no route that meets the goal costs less than " + to_string(bound_);
  }

  std::string check_solved(const Field& file) {
    const Field claim = file["claim"];
    const Int minimum = claim["minimum"].number(0, highest_cost);
    const std::string& routes = claim["routes"].text();
    if (!is_safe(puzzle_, start_of(puzzle_))) reject(claim.path, "the start is not safe");
    if (minimum != bound_) reject(claim.path, "the minimum is not the bound");
    if (minimum > puzzle_.limit) reject(claim.path, "the minimum is above the limit");
    replay(file["route"]);
    check_labels(file["labels"], 1);
    if (minimum == 0) routes_ = 1;  // The empty route, which was just replayed.
    if (const std::string recount = routes_.str(); recount != routes)
      reject(claim["routes"].path,
             "the recount gives " + quote(recount) + ", not " + quote(routes));
    const bool timed = puzzle_.kinds[0].time > 0;
    return "the minimum is " +
           (timed ? "a time of " + to_string(minimum) : counted(to_string(minimum), "crossing")) +
           ", with " + counted(routes, "route");
  }

  void spend(std::uint64_t work) {
    if (work > work_left_) throw Verdict{Status::undecided, "the budget of work ran out"};
    work_left_ -= work;
  }

  Arrangement read_arrangement(const Field& row) const {
    Arrangement arrangement{static_cast<int>(row.item(1).number(near, far))};
    const Field counts = row.item(2), cohorts = row.item(3);
    counts.length(puzzle_.plain_kinds, puzzle_.plain_kinds);
    for (const Kind& kind : puzzle_.kinds)
      if (!kind.numbered)
        arrangement.across.counts.push_back(counts.item(kind.slot).number(0, kind.count));
    Int families = 0;
    for (std::size_t i = 0; i < cohorts.length(); ++i) {
      const Field cohort = cohorts.item(i);
      cohort.length(2, 2);
      const auto members = static_cast<Members>(cohort.item(0).number(0, whole_family(puzzle_)));
      const Int size = cohort.item(1).number(1, puzzle_.families);
      if (!arrangement.across.cohorts.emplace(members, size).second)
        cohort.refuse("an earlier cohort has the same members");
      families += size;
    }
    if (families != puzzle_.families)
      cohorts.refuse("the sizes must add up to " + to_string(puzzle_.families));
    return arrangement;
  }

  void read_rows(const Field& labels) {
    for (std::size_t i = 0; i < labels.length(); ++i) {
      const Field row = labels.item(i);
      row.length(4, 4);
      const Int label = row.item(0).number(0, highest_cost);
      if (label >= bound_) reject(row.path, "the label is not below the bound");
      const auto [entry, is_new] = rows_.emplace(read_arrangement(row), Row{label, i});
      if (!is_new)
        reject(row.path, "the same arrangement as row " + to_string(entry->second.index));
      in_order_.push_back(&*entry);
    }
    std::ranges::stable_sort(in_order_, {}, [](const Entry* entry) { return entry->second.label; });
  }

  // The kind of a head, and its family if the kind is numbered.
  std::pair<const Kind&, Int> read_head(const Field& head) const {
    const auto [stem, number] = split_number(head.text());
    for (const Kind& kind : puzzle_.kinds) {
      if (kind.name == head.text() && (!kind.numbered || kind.count == 1)) return {kind, 1};
      if (kind.numbered && number >= 1 && number <= kind.count && stem == kind.name + "_")
        return {kind, number};
    }
    reject(head.path, quote(head.text()) + " is not a passenger");
  }

  void replay(const Field& route) {
    Arrangement now = start_of(puzzle_);
    const Members at_start = puzzle_.families > 0 ? now.across.cohorts.begin()->first : 0;
    std::map<Int, Members> across;  // For each family that has moved.
    Int cost = 0;
    for (std::size_t i = 0; i < route.length(); ++i) {
      spend(1);
      const Field step = route.item(i);
      std::map<int, Int> heads;     // By slot.
      std::map<Int, Members> sent;  // By family.
      for (std::size_t j = 0; j < step.length(); ++j) {
        const auto [kind, family] = read_head(step.item(j));
        bool is_there = false;
        if (kind.numbered) {
          const Members member = 1U << kind.slot;
          const Members was = across.emplace(family, at_start).first->second;
          is_there =
              (with_boat(now.boat, was, whole_family(puzzle_)) & member & ~sent[family]) != 0;
          sent[family] |= member;
        } else {
          is_there =
              ++heads[kind.slot] <= with_boat(now.boat, now.across.counts[kind.slot], kind.count);
        }
        if (!is_there)
          reject(step.path, "no " + quote(step.item(j).text()) + " is left on the boat's bank");
      }
      Load load;
      for (const auto& [slot, times] : heads) load.push_back({unsigned(slot), 0, times});
      for (const auto& [family, members] : sent) {
        load.push_back({across[family], members});
        across[family] ^= members;
      }
      Crossing crossing = cross(puzzle_, now, load);
      if (crossing.fault != nullptr) reject(step.path, crossing.fault);
      cost += crossing.cost;
      if (cost > bound_) reject(step.path, "the route now costs more than the minimum");
      now = std::move(crossing.to);
    }
    if (!meets_goal(puzzle_, now)) reject(route.path, "it does not end at the goal");
    if (cost != bound_) reject(route.path, "it costs only " + to_string(cost));
  }

  // Checks 1 to 3, and the recount, which `first_paths` = 0 turns off.
  void check_labels(const Field& labels, int first_paths) {
    const auto start = rows_.find(start_of(puzzle_));
    if ((start == rows_.end() ? bound_ : start->second.label) != 0)
      reject(labels.path, "the start does not have label 0");
    if (start != rows_.end()) start->second.paths = first_paths;
    for (Entry* entry : in_order_) {
      const Arrangement& from = entry->first;
      Row& row = entry->second;
      if (meets_goal(puzzle_, from)) reject(labels.item(row.index).path, "it meets the goal");
      each_load(from, [&] {
        const Crossing crossing = cross(puzzle_, from, load_);
        if (crossing.fault != nullptr) return;
        const auto next = rows_.find(crossing.to);
        const Int label = next == rows_.end() ? bound_ : next->second.label;
        if (label > row.label + crossing.cost)
          reject(labels.item(row.index).path,
                 "from label " + to_string(row.label) + ", a crossing that costs " +
                     to_string(crossing.cost) + " leads to " + written(crossing.to) + ", which " +
                     (next == rows_.end() ? "is not listed" : "has label " + to_string(label)));
        if (label < row.label + crossing.cost || row.paths == 0) return;
        if (next != rows_.end()) {
          next->second.paths += row.paths * ways_to_pick(from);
        } else if (meets_goal(puzzle_, crossing.to)) {
          routes_ += row.paths * ways_to_pick(from);
        }
      });
      Big().swap(row.paths);  // It may be huge, and has been passed on.
    }
  }

  // How many choices of families make up the present load.
  Big ways_to_pick(const Arrangement& from) {
    Big ways = 1;
    std::map<Members, Int> left = from.across.cohorts;
    for (const auto& [source, sent, times] : load_) {
      if (sent == 0) continue;
      spend(times);
      for (Int i = 1; i <= times; ++i) ways = ways * left[source]-- / i;
    }
    return ways;
  }

  // Calls `visit` once for each load that fits the boat, with that load in `load_`.
  template <class Visit>
  void each_load(const Arrangement& from, const Visit& visit) {
    Crowd waiting = from.across;  // Heads on the boat's bank, and families that sent nobody yet.
    offers_.clear();
    for (const Kind& kind : puzzle_.kinds) {
      if (kind.numbered) continue;
      Int& heads = waiting.counts[kind.slot];
      heads = with_boat(from.boat, heads, kind.count);
      if (heads > 0) offers_.push_back({{unsigned(kind.slot)}, 1, &heads});
    }
    for (auto& [members, families] : waiting.cohorts) {
      const auto here = static_cast<Members>(with_boat(from.boat, members, whole_family(puzzle_)));
      for (Members sent = here; sent != 0; sent = (sent - 1) & here) {
        spend(1);
        if (std::popcount(sent) <= puzzle_.seats)
          offers_.push_back({{members, sent}, std::popcount(sent), &families});
      }
    }
    extend_load(offers_.size(), puzzle_.seats, visit);
  }

  // Adds one of the first `offers`, then only earlier ones. In this order a load comes after all
  // its parts, so the recursion is d deep only after 2^d loads.
  template <class Visit>
  void extend_load(std::size_t offers, Int seats, const Visit& visit) {
    for (std::size_t i = 0; i < offers && seats > 0; ++i) {
      const auto [party, heads, left] = offers_[i];
      for (Int times = 1; times <= *left && times * heads <= seats; ++times) {
        spend(1);
        load_.push_back({party.source, party.sent, times});
        *left -= times;
        visit();
        extend_load(i, seats - times * heads, visit);
        *left += times;
        load_.pop_back();
      }
    }
  }

  struct Offer {
    Party party;
    Int heads;  // For each time that it is taken.
    Int* left;  // How many more times it can be. The offers of one cohort share this.
  };

  const Puzzle& puzzle_;
  std::uint64_t work_left_;
  Int bound_ = infinity;
  std::map<Arrangement, Row> rows_;
  std::vector<Entry*> in_order_;  // Of label.
  std::vector<Offer> offers_;
  Load load_;
  Big routes_;
};

}  // namespace

Verdict check(std::string_view puzzle_json, std::string_view certificate_json,
              std::uint64_t most_work) {
  try {
    const Puzzle puzzle = read_puzzle({parse(puzzle_json, "puzzle"), "puzzle"});
    const Json certificate = parse(certificate_json, "certificate");
    const std::string statement = Proof(puzzle, most_work).check({certificate, "certificate"});
    return {Status::proved, "for the puzzle with " + written(puzzle) + ", " + statement,
            certificate.at("claim").dump()};
  } catch (const Verdict& verdict) {
    return verdict;
  } catch (const std::bad_alloc&) {
    return {Status::undecided, "out of memory"};
  } catch (const std::exception& error) {
    return {Status::undecided, "internal error: " + quote(error.what())};
  }
}

}  // namespace river::checker
