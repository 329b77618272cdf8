// A row's `route`: strict JSON, read in one pass because bulk grading spends its time here.
#include "river/audit/answers/candidates.hpp"
#include "river/puzzle/text.hpp"

namespace river::answers {
namespace {

template <class TakeItem>
bool take_array(Cursor& cursor, TakeItem take_item) {
  if (!cursor.take('[')) return false;
  cursor.skip_spaces();
  if (cursor.take(']')) return true;
  do {
    cursor.skip_spaces();
    if (!take_item()) return false;
    cursor.skip_spaces();
  } while (cursor.take(','));
  return cursor.take(']');
}

bool take_head(const Lexicon& lexicon, Cursor& cursor, Reading& reading) {
  const auto written = cursor.peek() == '"' ? cursor.quoted() : std::nullopt;
  if (!written) return false;
  std::optional<Party> head = lexicon.head(*written);
  if (!head) {
    const std::optional<std::string> name = unescaped(*written);
    if (!name) return false;
    head = lexicon.head(trimmed(*name));
    if (!head) reading.strangers.push_back(*name);
  }
  reading.route.add_party(
      head.value_or(Party{Party::stranger, static_cast<int>(reading.strangers.size())}));
  return true;
}

}  // namespace

Reading read_json_route(const Lexicon& lexicon, std::string_view json) {
  Reading reading{.says = Reading::Says::route, .notation = "lists", .span = {0, json.size()}};
  reading.route.reserve(json.size() / 8, json.size() / 5);
  Cursor cursor{json};
  cursor.skip_spaces();
  const bool whole = take_array(cursor, [&] {
    if (!take_array(cursor, [&] { return take_head(lexicon, cursor, reading); })) return false;
    reading.route.end_load();
    return true;
  });
  cursor.skip_spaces();
  if (whole && cursor.done()) return reading;
  return unreadable("a route must be a list of crossings, each a list of names in quotes",
                    {cursor.at, json.size()});
}

}  // namespace river::answers
