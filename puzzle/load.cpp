#include "river/puzzle/load.hpp"

#include <algorithm>
#include <map>

#include "river/puzzle/condition.hpp"
#include "river/puzzle/json.hpp"
#include "river/puzzle/lands.hpp"
#include "river/puzzle/limits.hpp"
#include "river/puzzle/names.hpp"
#include "river/puzzle/text.hpp"

namespace river {
namespace {

// Every name and alias in a file, so that no word stands for two passengers.
class Vocabulary {
 public:
  static constexpr std::size_t no_kind = -1;

  explicit Vocabulary(int format) : format_(format) {}

  std::string add(const Field& field, std::size_t kind) {
    std::string word = field.text();
    if (word.empty() || word_length(word) != word.size())
      field.refuse(in_quotes(word) + " is not a name: use a letter, then letters, digits and _");
    if (is_reserved(word) || (format_ > 1 && lower_case(word) == "boat"))
      field.refuse(in_quotes(word) + " is a reserved word");
    const auto [entry, is_new] = words_.try_emplace(word, Use{kind, field.path()});
    if (!is_new) field.refuse(in_quotes(word) + " is already used at " + entry->second.path);
    return word;
  }

  // To be called once the rules have said which kinds are numbered.
  void refuse_clashes_with_members(const std::vector<Kind>& kinds) const {
    for (const auto& [word, use] : words_) {
      const auto member = as_member(word);
      const auto stem = member ? words_.find(member->stem) : words_.end();
      if (stem == words_.end() || stem->second.kind == no_kind) continue;
      const Kind& kind = kinds[stem->second.kind];
      if ((kind.numbered || kind.count > 1) && member->number <= kind.count)
        throw InputError(use.path, in_quotes(word) + " is also member " +
                                       std::to_string(member->number) + " of " +
                                       in_quotes(kind.name));
    }
  }

 private:
  struct Use {
    std::size_t kind;
    std::string path;
  };
  const int format_;
  std::map<std::string, Use, std::less<>> words_;
};

std::vector<Field> at_most(std::size_t most, const std::string& things, const Field& list) {
  if (list.json().is_array() && list.json().size() > most)
    list.refuse("more than " + std::to_string(most) + " " + things);
  return list.items();
}

int small_number(const Field& field, int least) {
  return static_cast<int>(field.number(least, limits::number));
}

// A land, or none for one of the `others`.
std::optional<Bank> read_land(const Field& field, const Puzzle& puzzle,
                              const std::vector<std::string>& others = {}) {
  std::vector<std::string> words = land_names(puzzle);
  words.insert(words.end(), others.begin(), others.end());
  return land_named(puzzle, field.one_of(words));
}

// Beside a `sheep` and a `dog`, "sheep dog" is two passengers, so `sheep_dog` is shown as it is.
void keep_compounds_joined(Puzzle& puzzle) {
  const Names names(puzzle);
  const auto is_name = [&](const std::string& word) { return names.head(word).has_value(); };
  for (Kind& kind : puzzle.kinds)
    if (const std::vector<std::string> words = split_at('_', kind.name);
        kind.display.empty() && words.size() > 1 && std::ranges::all_of(words, is_name))
      kind.display = kind.name;
}

// The keys of an object, each with the first format that has it.
void allow_only(const Field& object, int format, std::vector<std::string> keys,
                std::initializer_list<std::pair<const char*, int>> later) {
  for (const auto& [key, first] : later) {
    if (format >= first) {
      keys.emplace_back(key);
    } else if (const auto field = object.optional(key)) {
      field->refuse("unknown key " + in_quotes(key) + R"(; it needs "format": )" +
                    std::to_string(first));
    }
  }
  object.allow_only(keys);
}

void read_islands(const Field& islands, Puzzle& puzzle, Vocabulary& vocabulary) {
  for (const Field& island : at_most(limits::islands, "islands", islands)) {
    for (const char* word : {"near", "far", "any", "banks", "everywhere"})
      if (lower_case(island.text()) == word)
        island.refuse(in_quotes(island.text()) + " is a reserved word");
    puzzle.islands.push_back(vocabulary.add(island, Vocabulary::no_kind));
  }
}

void read_legs(const Field& legs, Puzzle& puzzle) {
  for (const Field& entry : legs.items()) {
    entry.allow_only({"between", "past"});
    const Field between = entry.required("between");
    const std::vector<Field> ends = between.items();
    if (ends.size() != 2) between.refuse("expected two lands");
    Leg leg{*read_land(ends[0], puzzle), *read_land(ends[1], puzzle)};
    if (leg.one == leg.other) between.refuse("a leg joins two different lands");
    for (const Leg& earlier : puzzle.legs)
      if (std::minmax(earlier.one, earlier.other) == std::minmax(leg.one, leg.other))
        between.refuse("these two lands already have a leg");
    if (const auto past = entry.optional("past")) {
      leg.past = read_land(*past, puzzle);
      if (leg.past == leg.one || leg.past == leg.other)
        past->refuse("a leg cannot go past one of its own ends");
    }
    puzzle.legs.push_back(leg);
  }
  if (puzzle.legs.empty())
    legs.refuse("a puzzle needs at least one leg; leave the key out for all of them");
}

void read_boat(const Field& boat, int format, Puzzle& puzzle) {
  allow_only(boat, format, {"seats", "start"}, {{"stay", 2}, {"goal", 3}});
  if (const auto stay = boat.optional("stay")) puzzle.stay = stay->truth();
  if (const auto goal = boat.optional("goal")) puzzle.boat_goal = read_land(*goal, puzzle, {"any"});
  puzzle.seats = small_number(boat.required("seats"), 1);
  if (const auto start = boat.optional("start")) puzzle.boat_start = *read_land(*start, puzzle);
}

Kind read_kind(const Field& passenger, const Puzzle& puzzle, Vocabulary& vocabulary) {
  const std::size_t index = puzzle.kinds.size();
  if (const auto weight = passenger.optional("weight"))
    weight->refuse(
        R"(unknown key "weight"; weights go in a rule, as in {"never": "80*adult + 40*child > 100", "where": "boat"})");
  passenger.allow_only(
      {"name", "count", "rows", "start", "goal", "time", "aliases", "display", "plural"});
  Kind kind;
  kind.name = vocabulary.add(passenger.required("name"), index);
  if (const auto count = passenger.optional("count")) kind.count = small_number(*count, 0);
  if (const auto rows = passenger.optional("rows")) kind.rows = rows->truth();
  if (const auto start = passenger.optional("start")) kind.start = *read_land(*start, puzzle);
  if (const auto goal = passenger.optional("goal")) kind.goal = read_land(*goal, puzzle, {"any"});
  if (const auto time = passenger.optional("time")) kind.time = small_number(*time, 1);
  if (const auto display = passenger.optional("display")) kind.display = display->text();
  if (const auto plural = passenger.optional("plural")) kind.plural = plural->text();
  if (const auto aliases = passenger.optional("aliases")) {
    for (const Field& alias : aliases->items())
      kind.aliases.push_back(vocabulary.add(alias, index));
  }
  return kind;
}

void read_kinds(const Field& passengers, Puzzle& puzzle, Vocabulary& vocabulary) {
  std::int64_t heads = 0;
  for (const Field& passenger : at_most(limits::kinds, "kinds of passenger", passengers)) {
    puzzle.kinds.push_back(read_kind(passenger, puzzle, vocabulary));
    const Kind &first = puzzle.kinds.front(), &kind = puzzle.kinds.back();
    if (kind.time.has_value() != puzzle.timed()) {
      passenger.refuse(in_quotes((kind.time ? kind : first).name) + " has a time and " +
                       in_quotes((kind.time ? first : kind).name) +
                       " has none; give a time to every kind or to none");
    }
    heads += kind.count;
    if (heads > limits::heads)
      passenger.refuse("more than " + std::to_string(limits::heads) + " heads in all");
  }
  if (puzzle.kinds.empty()) passengers.refuse("a puzzle needs at least one kind of passenger");
}

// All but `next` and `when`, which may name any counter.
Counter read_counter(const Field& entry, Vocabulary& vocabulary) {
  entry.allow_only({"name", "start", "next", "when", "most", "modulo", "goal", "sentence"});
  Counter counter{vocabulary.add(entry.required("name"), Vocabulary::no_kind)};
  const auto most = entry.optional("most"), modulo = entry.optional("modulo");
  if (most.has_value() == modulo.has_value())
    entry.refuse(
        R"(a counter needs one of "most", its highest value, and "modulo", at which it turns to 0)" +
        std::string(most ? "; this has both" : ""));
  counter.wraps = !most;
  counter.most = most ? small_number(*most, 0) : small_number(*modulo, 1) - 1;
  const auto value = [&](const Field& field) {
    return static_cast<int>(field.number(0, counter.most));
  };
  if (const auto start = entry.optional("start")) counter.start = value(*start);
  if (const auto goal = entry.optional("goal")) counter.goal = value(*goal);
  if (const auto sentence = entry.optional("sentence")) counter.sentence = sentence->text();
  return counter;
}

void read_change(const Field& entry, RuleReader& reader, Counter& counter) {
  const Field next = entry.required("next");
  if (next.json().is_number())
    next.refuse("a sum is text, so write " + in_quotes(json_line(next.json())));
  counter.next = reader.next(counter.next_text = next.text(), next.path());
  if (const auto when = entry.optional("when"))
    counter.when = reader.when(counter.when_text = when->text(), when->path());
}

void read_rules(const Field& rules, int format, RuleReader& reader, const Puzzle& puzzle) {
  for (const Field& entry : at_most(limits::rules, "rules", rules)) {
    entry.allow_only({"never", "where", "why", "sentence"});
    const Field never = entry.required("never");
    Rule& rule = reader.add(never.text(), never.path());
    if (const auto where = entry.optional("where")) {
      const std::vector<std::string> places = {"banks", "boat", "everywhere"};
      if (format > 1) rule.only_on = read_land(*where, puzzle, places);
      const std::string place = rule.only_on ? "banks" : where->one_of(places);
      rule.on_banks = place != "boat";
      rule.in_boat = place != "banks";
    }
    if (const auto why = entry.optional("why")) rule.why = why->text();
    if (const auto sentence = entry.optional("sentence")) rule.sentence = sentence->text();
  }
}

}  // namespace

Puzzle puzzle_from_json(const Field& file) {
  file.check_format(newest_puzzle_format);
  const int format = file.optional("format") ? small_number(file.required("format"), 1) : 1;
  if (const auto game = file.optional("game"))
    game->refuse("this is a game, not a puzzle; `river verify` replays it");
  if (const auto claim = file.optional("claim"))
    claim->refuse("this is a certificate, not a puzzle; `river-check PUZZLE CERT` checks it");
  allow_only(file, format,
             {"format", "name", "description", "limit", "boat", "passengers", "rules", "$schema"},
             {{"islands", 2}, {"legs", 2}, {"counters", 3}});
  if (const auto schema = file.optional("$schema")) schema->text();

  Puzzle puzzle;
  Vocabulary vocabulary(format);
  if (const auto name = file.optional("name")) puzzle.name = name->text();
  if (const auto description = file.optional("description"))
    puzzle.description = description->text();
  if (const auto limit = file.optional("limit")) puzzle.limit = limit->number(0, limits::cost);
  if (const auto islands = file.optional("islands")) read_islands(*islands, puzzle, vocabulary);
  if (const auto legs = file.optional("legs")) read_legs(*legs, puzzle);
  read_boat(file.required("boat"), format, puzzle);
  read_kinds(file.required("passengers"), puzzle, vocabulary);
  const auto listed = file.optional("counters");
  const auto counters =
      listed ? at_most(limits::counters, "counters", *listed) : std::vector<Field>();
  for (const Field& entry : counters) puzzle.counters.push_back(read_counter(entry, vocabulary));
  RuleReader reader(puzzle, format > 1);
  for (std::size_t c = 0; c < counters.size(); ++c)
    read_change(counters[c], reader, puzzle.counters[c]);
  if (const auto rules = file.optional("rules")) read_rules(*rules, format, reader, puzzle);
  vocabulary.refuse_clashes_with_members(puzzle.kinds);
  keep_compounds_joined(puzzle);
  return puzzle;
}

Puzzle load_puzzle(std::string_view json_text) {
  const Json json = parse_json(as_utf8(std::string(json_text)));
  return puzzle_from_json(Field(json));
}

}  // namespace river
