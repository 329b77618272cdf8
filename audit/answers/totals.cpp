// The figures that an answer states about itself, and how they compare with its replay.
#include <algorithm>

#include "river/audit/answers/candidates.hpp"
#include "river/engine/loads.hpp"
#include "river/engine/words.hpp"

namespace river::answers {
namespace {

using Total = Reading::Total;

bool is_crossings(std::string_view word) {
  return is_one_of(word, {"crossings", "moves", "steps", "trips"});
}

// What a figure measures, going by the two words before it and the one after.
std::optional<Total::Of> measure(std::string_view earlier, std::string_view before, bool labelled,
                                 std::string_view after) {
  if (is_one_of(before, {"time"}) && (labelled || is_one_of(earlier, {"total"})))
    return Total::Of::time;
  if (labelled && (is_one_of(before, {"length"}) || is_crossings(before)))
    return Total::Of::crossings;
  if (!before.empty() && !is_one_of(before, {"total", "in", "takes", "solution"}) &&
      !is_one_of(earlier, {"total"}))
    return std::nullopt;
  if (is_crossings(after)) return Total::Of::crossings;
  if (is_one_of(after, {"minutes"}) && !before.empty()) return Total::Of::time;
  return std::nullopt;
}

// How many of each kind. Narrators often leave a sole rower out, so he is not counted.
std::vector<std::int64_t> census(const Puzzle& puzzle, LoadView load) {
  std::vector<std::int64_t> counts(puzzle.kinds.size());
  for (const Party& party : load) counts[party.kind] += party.count;
  if (const auto rower = sole_rower(puzzle)) counts[rower->kind] = 0;
  return counts;
}

// Only the first, since one slip spoils all that follow.
std::optional<std::string> misnarration(const Referee& referee, const Reading& reading,
                                        const Replay& replay) {
  const Puzzle& puzzle = referee.puzzle();
  Position position = referee.start();
  std::size_t crossed = 0;
  for (const Reading::Narrated& told : reading.narrated) {
    if (told.after > replay.crossings) break;
    while (crossed < told.after) referee.carry(position, reading.route[crossed++]);
    const Load there = referee.on_bank(position, told.bank);
    if (census(puzzle, there) != census(puzzle, told.who))
      return "After crossing " + std::to_string(told.after) + " the answer has " +
             load_in_words(puzzle, told.who) + " on the " + name_of(told.bank) +
             " bank, but the replay has " + load_in_words(puzzle, there) + ".";
  }
  return std::nullopt;
}

}  // namespace

void add_totals(std::string_view text, std::vector<Total>& totals) {
  constexpr std::size_t most = 8;
  std::string_view earlier, before;
  bool labelled = false;
  for (Cursor cursor{text}; !cursor.done() && totals.size() < most;) {
    if (const std::optional<int> value = cursor.number()) {
      const bool fraction = cursor.peek() == '.' && unicode::is_digit(cursor.peek(1));
      cursor.skip_emphasis();
      const auto of = measure(earlier, before, labelled, Cursor(cursor).word());
      const auto same = [&](const Total& total) { return total.of == of && total.value == value; };
      if (of && !fraction && cursor.peek() != '+' && std::ranges::none_of(totals, same))
        totals.push_back({*of, *value});
      earlier = before = "0";
    } else if (const std::string_view word = cursor.word(); word.empty()) {
      const char c = text[cursor.at++];
      labelled = labelled || c == ':' || c == '=';
      if (c == '\n' || c == '[') earlier = before = "";
    } else if (is_one_of(word, {"is"})) {
      labelled = true;
    } else {
      earlier = before;
      before = word;
      labelled = false;
    }
  }
}

std::vector<std::string> mismatches(const Referee& referee, const Reading& reading,
                                    const Replay& replay) {
  std::vector<std::string> notes;
  if (reading.says != Reading::Says::route || reading.then_fails) return notes;
  const auto crossings = static_cast<std::int64_t>(reading.route.size());
  for (const Total& total : reading.totals) {
    if (total.of == Total::Of::crossings && total.value != crossings) {
      const bool states = total.value == crossings + 1 && reading.notation == "states";
      notes.push_back("The answer states " + counted(total.value, "crossing") + " but has " +
                      std::to_string(crossings) +
                      (states ? ": it counts states as crossings." : "."));
    }
    if (total.of == Total::Of::time && referee.puzzle().timed() && !replay.refusal &&
        total.value != replay.end.cost)
      notes.push_back("The answer states a time of " + std::to_string(total.value) +
                      " but its crossings take " + std::to_string(replay.end.cost) + ".");
  }
  if (auto note = misnarration(referee, reading, replay)) notes.push_back(*std::move(note));
  return notes;
}

}  // namespace river::answers
