#include "river/present/words.hpp"

#include "river/engine/rules/banks.hpp"
#include "river/present/counters.hpp"
#include "river/present/describe.hpp"
#include "river/present/scenery.hpp"
#include "river/puzzle/condition.hpp"
#include "river/puzzle/crowd.hpp"
#include "river/puzzle/lands.hpp"
#include "river/puzzle/names.hpp"
#include "river/puzzle/text.hpp"

namespace river {
namespace {

std::string party_in_words(const Puzzle& puzzle, const Party& party) {
  if (party.kind == Party::stranger) return "?";
  const Kind& kind = puzzle.kinds[party.kind];
  if (party.number > 0 || (kind.count == 1 && party.count == 1))
    return head_in_words(kind, party.number);
  return some_of_kind(kind, party.count);
}

bool follows(const Party& next, const Party& party) {
  return party.number > 0 && next.kind == party.kind && next.number - 1 == party.number;
}

// The author's reason, or else the words in which the rules list it.
std::string reason_for(const Puzzle& puzzle, const Rule& rule) {
  if (!rule.why.empty()) return without_full_stop(printable(rule.why));
  if (!rule.sentence.empty())
    return "it breaks the rule \"" + without_full_stop(printable(rule.sentence)) + '"';
  if (const auto clause = as_commonly_said(puzzle, rule)) return *clause;
  return "it must never be that " + condition_in_words(puzzle, rule.never);
}

std::string breach_in_words(const Puzzle& puzzle, const Refusal& refusal) {
  if (const auto overload = overload_in_words(puzzle, refusal)) return *overload;
  const Rule& rule = puzzle.rules[refusal.rule];
  const bool counts = sees_counter(rule.never);
  std::string why = reason_for(puzzle, rule);
  if (rule.indexed) why = with_member(puzzle, why, std::to_string(refusal.family));
  const std::string place = refusal.code == Code::unsafe_boat ? "boat"
                            : refusal.code == Code::unsafe_passing
                                ? "passing " + place_in_words(puzzle, refusal.bank)
                                : place_label(puzzle, refusal.bank);
  return why + " (" + place + ": " + load_in_words(puzzle, refusal.present) +
         (counts ? "; " + counters_in_words(puzzle, refusal.counters) : "") + ")";
}

std::string stranger_in_words(const Puzzle& puzzle, const Party& who) {
  if (who.kind < 0 || who.kind >= static_cast<int>(puzzle.kinds.size()))
    return "the puzzle has no such passenger";
  const Kind& kind = puzzle.kinds[who.kind];
  if (who.number == 0)
    return "which " + noun_for(kind) + "? Each has a number, as in " + head_in_words(kind, 1);
  return "there is no " + head_in_words(kind, who.number) + "; the puzzle has " +
         some_of_kind(kind, kind.count);
}

std::string repeat_in_words(const Kind& kind, const Party& who) {
  if (who.number > 0 || kind.count == 1)
    return head_in_words(kind, who.number) + " is named more than once";
  if (kind.count == 0) return "the puzzle has no " + nouns_for(kind);
  return "the puzzle has only " + some_of_kind(kind, kind.count);
}

std::string absence_in_words(const Puzzle& puzzle, const Refusal& refusal) {
  const Kind& kind = puzzle.kinds[refusal.who.kind];
  const Vessel vessel = vessel_of(puzzle);
  const std::string here = place_in_words(puzzle, refusal.bank);
  const std::string where =
      refusal.elsewhere ? "on " + place_in_words(puzzle, *refusal.elsewhere) : "elsewhere";
  if (refusal.who.number > 0 || kind.count == 1)
    return head_in_words(kind, refusal.who.number) + " is " + where + ", and " + vessel.the() +
           " is on " + here;
  return some_of_kind(kind, refusal.who.count) + " cannot " + vessel.verb + ": " + here + " has " +
         (refusal.amount == 0 ? "none" : "only " + std::to_string(refusal.amount));
}

std::string way_in_words(const Puzzle& puzzle, const Refusal& refusal) {
  const std::string here = place_in_words(puzzle, refusal.bank);
  std::vector<std::string> ways;
  for (const Leg& leg : legs_from(puzzle, refusal.bank))
    ways.push_back(place_in_words(puzzle, leg.other));
  if (ways.empty()) return "no leg leads away from " + here;
  const std::string open = "from " + here + " the boat can go " + (ways.size() > 1 ? "" : "only ") +
                           "to " + listed(ways, "or");
  return refusal.elsewhere ? open : "the crossing does not say where it goes, and " + open;
}

std::string stay_in_words(const Puzzle& puzzle, const Party& who) {
  if (!puzzle.stay) return "nobody may stay in the boat";
  if (who.kind < 0 || who.kind >= std::ssize(puzzle.kinds))
    return "only those who cross can stay in the boat";
  return party_in_words(puzzle, who) + " cannot stay in the boat without crossing in it";
}

}  // namespace

std::string counted(std::string_view number, std::string_view noun) {
  return std::string(number) + " " + (number == "1" ? std::string(noun) : plural_of(noun));
}

std::string counted(std::int64_t number, std::string_view noun) {
  return counted(std::to_string(number), noun);
}

std::string joined(const std::vector<std::string>& items, std::string_view link) {
  std::string text;
  for (const std::string& item : items) (text += &item == &items.front() ? "" : link) += item;
  return text;
}

std::string listed(const std::vector<std::string>& items, std::string_view last_link) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 < items.size() ? ", " : " " + std::string(last_link) + " ";
    text += items[i];
  }
  return text;
}

std::string capitalised(std::string clause) {
  // A name keeps its case: a_1 is not A_1.
  const std::string_view first = std::string_view(clause).substr(0, word_length(clause));
  const bool is_member = first.find_first_of("_0123456789") != std::string_view::npos;
  if (!first.empty() && !is_member && 'a' <= clause[0] && clause[0] <= 'z') clause[0] += 'A' - 'a';
  return clause;
}

std::string as_sentence(std::string clause) { return capitalised(std::move(clause)) + "."; }

std::string without_full_stop(std::string text) {
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::string load_in_words(const Puzzle& puzzle, LoadView load) {
  if (load.empty()) return "nobody";
  std::string text;
  for (std::size_t first = 0; first < load.size(); ++first) {
    if (first > 0) text += ", ";
    std::size_t last = first;
    while (last + 1 < load.size() && follows(load[last + 1], load[last])) ++last;
    if (last - first < 3) last = first;
    text += last == first ? party_in_words(puzzle, load[first])
                          : members_in_words(puzzle.kinds[load[first].kind], load[first].number,
                                             load[last].number);
    first = last;
  }
  return text;
}

std::string arrow_to(Bank bank) { return bank == Bank::far ? "-> " : "<- "; }

std::vector<Bank> places_of(const Puzzle& puzzle) {
  std::vector<Bank> places = {Bank::near};
  for (int land = 2; land < puzzle.lands(); ++land) places.push_back(land_at(land));
  places.push_back(Bank::far);
  if (puzzle.stay) places.push_back(hold_of(puzzle));
  return places;
}

std::string place_label(const Puzzle& puzzle, Bank place) {
  if (place >= hold_of(puzzle)) return "boat";
  return land_name(puzzle, place) + (place <= Bank::far ? " bank" : "");
}

std::string place_in_words(const Puzzle& puzzle, Bank place) {
  const std::string label = place_label(puzzle, place);
  return lower_case(label) == label ? "the " + label : label;
}

std::string crossing_in_words(const Puzzle& puzzle, const Route& route, std::size_t step) {
  std::string text = load_in_words(puzzle, route[step]);
  if (const std::optional<Bank> to = route.to(step)) text += " to " + place_in_words(puzzle, *to);
  if (const LoadView stay = route.stay(step); !stay.empty())
    text += " (" + load_in_words(puzzle, stay) + (heads_in(stay) > 1 ? " stay" : " stays") +
            " in the boat)";
  return text;
}

std::string step_in_words(const Puzzle& puzzle, const Route& route, std::size_t step) {
  return (boat_alternates(puzzle) ? arrow_to(boat_after(puzzle, step + 1)) : "") +
         crossing_in_words(puzzle, route, step);
}

std::string route_in_words(const Puzzle& puzzle, const Route& route, std::size_t most) {
  if (route.empty()) return "no crossings";
  std::string text;
  for (std::size_t step = 0; step < route.size(); ++step) {
    if (step == most) return text + "; and " + std::to_string(route.size() - most) + " more";
    if (step > 0) text += "; ";
    text += step_in_words(puzzle, route, step);
  }
  return text;
}

std::string title_of(const Puzzle& puzzle) {
  return puzzle.name.empty() ? "A river crossing" : printable(puzzle.name);
}

std::string cost_in_words(const Puzzle& puzzle, Cost cost) {
  if (!puzzle.timed()) return std::to_string(cost) + (cost == 1 ? " crossing" : " crossings");
  const std::string unit = unit_of_time(puzzle);
  return unit.empty() ? "a time of " + std::to_string(cost) : counted(cost, unit);
}

std::optional<std::string> overload_in_words(const Puzzle& puzzle, const Refusal& refusal) {
  if (refusal.code != Code::unsafe_boat) return std::nullopt;
  const Rule& rule = puzzle.rules[refusal.rule];
  const auto limit =
      rule.why.empty() && rule.sentence.empty() ? weight_limit(puzzle, rule) : std::nullopt;
  if (!limit) return std::nullopt;
  const std::string who = heads_in(refusal.present) > 1
                              ? "they weigh "
                              : one_of_kind(puzzle.kinds[refusal.present[0].kind]) + " weighs ";
  return "too heavy: " + who + std::to_string(limit->weight_of(refusal.present)) +
         ", and the boat carries " + std::to_string(limit->most);
}

std::string refusal_in_words(const Puzzle& puzzle, const Refusal& refusal) {
  switch (refusal.code) {
    case Code::unsafe_start:
      return "the start already breaks a rule: " + breach_in_words(puzzle, refusal);
    case Code::unknown_passenger: return stranger_in_words(puzzle, refusal.who);
    case Code::repeated_passenger:
      return repeat_in_words(puzzle.kinds[refusal.who.kind], refusal.who);
    case Code::empty_boat: return vessel_of(puzzle).if_empty;
    case Code::wrong_direction:
      return vessel_of(puzzle).the() + " is already on " + place_in_words(puzzle, refusal.bank);
    case Code::no_such_leg: return way_in_words(puzzle, refusal);
    case Code::not_landed:
      return party_in_words(puzzle, refusal.who) + " stayed in the boat, and must cross in it";
    case Code::cannot_stay: return stay_in_words(puzzle, refusal.who);
    case Code::wrong_bank: return absence_in_words(puzzle, refusal);
    case Code::over_capacity:
      return std::to_string(refusal.amount) + ' ' + vessel_of(puzzle).if_crowded;
    case Code::no_rower: return "nobody aboard can row";
    case Code::unsafe_boat:
    case Code::unsafe_passing:
    case Code::unsafe_bank: return breach_in_words(puzzle, refusal);
    case Code::out_of_range: return overrun_in_words(puzzle, refusal);
    case Code::over_limit:
      return "that makes " + cost_in_words(puzzle, refusal.amount) + ", and the limit is " +
             std::to_string(puzzle.limit.value_or(0));
    case Code::wrong_start: return "the first state is not the puzzle's start";
    case Code::not_a_crossing: break;
  }
  return "no one boatload leads from the state before to this one";
}

}  // namespace river
