// The English that the reader knows. Passengers' names come from the puzzle, never from here.
#pragma once

#include <cstdint>
#include <string>

namespace river::answers::english {

// What a word does in a clause.
enum class Role : std::uint8_t {
  unknown,
  // Verbs.
  go,
  come_back,
  carry,
  board,
  fetch,
  stay,
  be,
  // Who.
  name,
  number,
  the,
  a,
  his,
  both,
  all,
  couple,
  each,
  somebody,
  self,
  it,
  they,
  gear,
  // Where.
  to,
  from,
  at,
  with,
  without,
  for_,
  back,
  across,
  side,
  bank,
  river,
  onward_arrow,
  back_arrow,
  // Beside a verb.
  adverb,
  alone,
  modal,
  negation,
  unit,
  trip,
  // Between clauses.
  and_,
  or_,
  comma,
  then,
  suppose,
  because,
  after,
  before,
  etcetera,
  // Between sentences.
  stop,
  colon,
  dash,
  open,
  close,
};

constexpr bool is_verb(Role role) { return role >= Role::go && role <= Role::be; }
constexpr bool is_motion(Role role) { return role >= Role::go && role <= Role::carry; }

// What a word hints at, whatever its role. They combine as bits.
using Cues = std::uint32_t;
namespace cue {
enum : Cues {
  plan = 1 << 0,     // A plan may follow.
  answer = 1 << 1,   // It is the final one.
  aside = 1 << 2,    // Commentary follows.
  variant = 1 << 3,  // Another puzzle is being discussed.
  retract = 1 << 4,  // What came before is taken back.
  draft = 1 << 5,    // What follows is only a try.
  instead = 1 << 6,  // Another choice.
  sums_up = 1 << 7,  // A remark on the plan as a whole.
  together = 1 << 8,
  again = 1 << 9,
  remaining = 1 << 10,
  impossible = 1 << 11,
  whole = 1 << 12,    // The whole task, as what is impossible.
  partial = 1 << 13,  // Less than the whole task.
  unsure = 1 << 14,
  least = 1 << 15,
  total = 1 << 16,
  question = 1 << 17,
  // Forms of a verb.
  singular = 1 << 18,
  gerund = 1 << 19,
  past = 1 << 20,
  plural = 1 << 21,       // Of a name.
  causes = 1 << 22,       // As a command, it makes others act: "Have two cannibals cross."
  foil = 1 << 23,         // What follows is shown only for contrast.
  under = 1 << 24,        // "in under 17 minutes" may or may not allow 17.
  too_long = 1 << 25,     // What follows passes the limit.
  opens = 1 << 26,        // The gerund after it is stated: "Start by taking the goat."
  later_stage = 1 << 27,  // What follows goes on from an earlier list.
};
}  // namespace cue

// A bank as the text calls it. From `left` on they come in pairs, and either may be the start.
enum class Side : std::uint8_t {
  none,
  other,
  start,
  goal,
  left,
  right,
  west,
  east,
  north,
  south,
  one,
  two,
  a,
  b,
};

constexpr Side facing(Side side) { return static_cast<Side>(static_cast<int>(side) ^ 1); }

struct Meaning {
  Role role = Role::unknown;
  Cues cues = 0;
  Side side = Side::none;  // What it would mean as the name of a bank.
  int value = 0;           // Of a number.
  bool goes_on = false;    // A longer phrase begins with it.
};

// `phrase` is in lower case, with `_` between its words. Null if it is not known.
const Meaning* meaning_of(const std::string& phrase);

}  // namespace river::answers::english
