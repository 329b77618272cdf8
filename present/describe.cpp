#include "river/present/describe.hpp"

#include <algorithm>
#include <cstdlib>

#include "river/present/counters.hpp"
#include "river/present/scenery.hpp"
#include "river/present/words.hpp"
#include "river/puzzle/text.hpp"
#include "river/puzzle/traits.hpp"

namespace river {
namespace {

using Form = Condition::Form;
using Counts = Term::Counts;

// A rule has one wording, so that a refusal can quote it. What is said around the rules may vary.
struct Phrasing {
  const char *start, *boat_start, *goal, *seats, *rowers, *all_land, *judged;
};
constexpr Phrasing phrasing_table[phrasings] = {
    {"On {land} at the start: {}.", "The boat starts on {}.", "The goal is to have {}",
     "The boat holds at most {}, the rower included, and never crosses without a rower.",
     "Only {} can row.", "All land after each crossing.", "{} judged then and at the start."},
    {"At first, {land} holds {}.", "The one boat lies at {}.",
     "The puzzle is solved when you have {}",
     "The boat has room for {} in all, and it moves only if somebody aboard can row.",
     "Nobody can row but {}.", "Everyone gets out each time that the boat arrives.",
     "{} held to the rules at that moment, and also at the start."},
    {"You begin with {} on {land}.", "You have one boat, which begins on {}.",
     "You must finish with {}",
     "A crossing carries no more than {}, of whom at least one must be a rower.",
     "Rowing is only for {}.", "At the end of a crossing, all those aboard step ashore.",
     "{} checked against the rules after every crossing, and before the first."}};

Phrasing phrasing_for(const Puzzle& puzzle, int phrasing) {
  Phrasing say = phrasing_table[phrasing];
  if (!is_bridge(puzzle)) return say;
  say.boat_start = "The torch starts on {}.";
  say.seats = "The bridge holds at most {} at a time, and nobody crosses it without the torch.";
  return say;
}

bool is_plain(const std::vector<Term>& sum, Counts counts) {
  return sum.size() == 1 && sum[0].counts == counts && sum[0].factor == 1;
}

// Whether the condition asks only that someone is there.
bool is_presence(const Condition& condition) {
  return condition.form == Form::comparison && condition.right.empty() &&
         (is_plain(condition.left, Counts::kind) || is_plain(condition.left, Counts::member) ||
          is_plain(condition.left, Counts::boat));
}

bool is_absence(const Condition& condition) {
  return condition.form == Form::negation && is_presence(condition.parts[0]);
}

std::string someone(const Puzzle& puzzle, const Term& term, const char* quantity) {
  if (term.counts == Counts::boat) return "the boat";
  const Kind& kind = puzzle.kinds[term.kind];
  if (term.counts == Counts::member) return member_in_words(kind, "[i]");
  return kind.count == 1 ? noun_for(kind) : quantity + noun_for(kind);
}

std::string comparison_in_words(const Puzzle& puzzle, const Condition& test) {
  if (is_plain(test.left, Counts::kind) && is_plain(test.right, Counts::kind)) {
    const std::string left = nouns_for(puzzle.kinds[test.left[0].kind]);
    const std::string right = nouns_for(puzzle.kinds[test.right[0].kind]);
    if (test.relation == Relation::more) return left + " outnumber " + right;
    if (test.relation == Relation::less) return right + " outnumber " + left;
  }
  constexpr const char* relations[] = {" is less than ", " is at most ",  " is exactly ",
                                       " is not ",       " is at least ", " is more than "};
  return sum_in_words(puzzle, test.left) + relations[static_cast<int>(test.relation)] +
         sum_in_words(puzzle, test.right);
}

std::string part_in_words(const Puzzle& puzzle, const Condition& part) {
  const std::string text = condition_in_words(puzzle, part);
  return part.form == Form::all_of || part.form == Form::any_of ? "(" + text + ")" : text;
}

// Those who must be there are named together, ahead of the other parts.
std::string all_in_words(const Puzzle& puzzle, const std::vector<Condition>& parts) {
  std::vector<std::string> present, clauses;
  for (const Condition& part : parts) {
    if (is_presence(part)) {
      present.push_back(someone(puzzle, part.left[0], "at least one "));
    } else {
      clauses.push_back(part_in_words(puzzle, part));
    }
  }
  if (!present.empty())
    clauses.insert(clauses.begin(),
                   listed(present) + (present.size() > 1 ? " are" : " is") + " there");
  return listed(clauses);
}

// Whether some sum uses a single passenger as a number.
bool counts_one_head(const Puzzle& puzzle, const Condition& condition) {
  if (is_presence(condition)) return false;
  auto single = [&](const Term& term) {
    return term.counts == Counts::member || term.counts == Counts::boat ||
           (term.counts == Counts::kind && puzzle.kinds[term.kind].count == 1);
  };
  return std::ranges::any_of(condition.left, single) ||
         std::ranges::any_of(condition.right, single) ||
         std::ranges::any_of(condition.parts,
                             [&](const Condition& part) { return counts_one_head(puzzle, part); });
}

std::string kind_in_words(const Kind& kind) {
  if (kind.count == 1) return kind.numbered ? head_in_words(kind, 1) : all_of_kind(kind);
  return some_of_kind(kind, kind.count) +
         (kind.numbered ? " (numbered 1 to " + std::to_string(kind.count) + ")" : "");
}

template <class Test>
std::vector<std::string> those(const Puzzle& puzzle, Test test) {
  std::vector<std::string> names;
  for (const Kind& kind : puzzle.kinds)
    if (kind.count > 0 && test(kind)) names.push_back(all_of_kind(kind));
  return names;
}

std::string start_in_words(const Puzzle& puzzle, const Phrasing& say) {
  std::string text;
  for (Bank bank : places_of(puzzle)) {
    std::vector<std::string> here;
    for (const Kind& kind : puzzle.kinds)
      if (kind.count > 0 && kind.start == bank) here.push_back(kind_in_words(kind));
    if (!here.empty())
      text += replaced(replaced(say.start, "{land}", place_in_words(puzzle, bank)), "{}",
                       listed(here)) +
              ' ';
  }
  return text + replaced(say.boat_start, "{}", place_in_words(puzzle, puzzle.boat_start));
}

const char* any_land(const Puzzle& puzzle) {
  return puzzle.islands.empty() ? "either bank" : "any land";
}

std::string legs_in_words(const Puzzle& puzzle) {
  std::vector<std::string> islands, legs;
  bool passes = false;
  for (int land = 2; land < puzzle.lands(); ++land)
    islands.push_back(place_in_words(puzzle, land_at(land)));
  for (const Leg& leg : puzzle.legs) {
    legs.push_back("between " + place_in_words(puzzle, leg.one) + " and " +
                   place_in_words(puzzle, leg.other));
    if (leg.past) legs.back() += ", passing " + place_in_words(puzzle, *leg.past);
    passes = passes || leg.past;
  }
  return "The lands are the two banks and, in the river, " + listed(islands) +
         ". A crossing goes " +
         (legs.empty() ? "from any land to any other"
                       : "either way, and only " + joined(legs, "; or ")) +
         "." +
         (passes ? " In passing nobody lands, but those in the boat and those on the land that it "
                   "passes, "
                   "taken together and with the boat there, must obey that land's rules."
                 : "");
}

std::string goal_in_words(const Puzzle& puzzle, const Phrasing& say) {
  const std::size_t everyone = those(puzzle, [](const Kind&) { return true; }).size();
  std::vector<std::string> aims;
  const std::vector<Bank> places = places_of(puzzle);
  for (const Bank bank : std::vector(places.rbegin(), places.rend())) {
    const auto names = those(puzzle, [&](const Kind& kind) { return kind.goal == bank; });
    if (!names.empty())
      aims.push_back((names.size() == everyone ? "everyone" : listed(names)) + " on " +
                     place_in_words(puzzle, bank));
  }
  if (puzzle.boat_goal) aims.push_back("the boat on " + place_in_words(puzzle, *puzzle.boat_goal));
  std::string text = !aims.empty() ? replaced(say.goal, "{}", listed(aims))
                     : !goal_is_a_placement(puzzle)
                         ? "The goal is to do what the rules below demand"
                         : "There is no goal";
  const auto free = those(puzzle, [](const Kind& kind) { return !kind.goal; });
  if (!free.empty()) text += "; " + listed(free) + " may end on " + any_land(puzzle);
  return text + ".";
}

std::string boat_in_words(const Puzzle& puzzle, const Phrasing& say) {
  const auto rowers = those(puzzle, [](const Kind& kind) { return kind.rows; });
  const bool all_row = those(puzzle, [](const Kind& kind) { return !kind.rows; }).empty();
  std::string seats = replaced(say.seats, "{}", std::to_string(puzzle.seats));
  if (is_bridge(puzzle)) return seats;
  return seats + ' ' +
         (all_row          ? "Everyone can row."
          : rowers.empty() ? "Nobody can row."
                           : replaced(say.rowers, "{}", listed(rowers)));
}

std::string times_in_words(const Puzzle& puzzle) {
  const std::string unit = unit_of_time(puzzle);
  std::vector<std::string> times;
  for (const Kind& kind : puzzle.kinds)
    if (kind.count > 0)
      times.push_back(
          (kind.count == 1 ? all_of_kind(kind) : "each " + noun_for(kind)) + " " +
          (unit.empty() ? std::to_string(*kind.time) : "takes " + counted(*kind.time, unit)));
  return "A crossing takes the time of " + vessel_of(puzzle).slowest + ": " + listed(times) + ".";
}

}  // namespace

std::string sum_in_words(const Puzzle& puzzle, const std::vector<Term>& sum) {
  if (sum.empty()) return "0";
  std::string text;
  for (const Term& term : sum) {
    if (!text.empty()) text += term.factor < 0 ? " - " : " + ";
    const std::string factor = std::to_string(std::abs(term.factor));
    if (term.counts == Counts::one) {
      text += factor;
      continue;
    }
    if (factor != "1") text += factor + " x ";
    if (term.counts == Counts::everyone) {
      text += "the number of passengers there";
    } else if (term.counts == Counts::counter) {
      text += '"' + label_of(puzzle.counters[term.kind]) + '"';
    } else if (term.counts != Counts::kind || puzzle.kinds[term.kind].count == 1) {
      text += someone(puzzle, term, "");
    } else {
      text += "the number of " + nouns_for(puzzle.kinds[term.kind]);
    }
  }
  return text;
}

std::string condition_in_words(const Puzzle& puzzle, const Condition& condition) {
  if (is_presence(condition)) return all_in_words(puzzle, {condition});
  if (is_absence(condition)) {
    const std::string who = someone(puzzle, condition.parts[0].left[0], "no ");
    return who + (who.starts_with("no ") ? " is there" : " is not there");
  }
  if (condition.form == Form::comparison) return comparison_in_words(puzzle, condition);
  if (condition.form == Form::all_of) return all_in_words(puzzle, condition.parts);
  if (condition.form == Form::negation)
    return "it is false that (" + condition_in_words(puzzle, condition.parts[0]) + ")";
  std::vector<std::string> clauses;
  clauses.reserve(condition.parts.size());
  for (const Condition& part : condition.parts) clauses.push_back(part_in_words(puzzle, part));
  return listed(clauses, "or");
}

std::string with_member(const Puzzle& puzzle, std::string text, std::string_view number) {
  for (const Kind& kind : puzzle.kinds)
    if (kind.numbered) text = replaced(text, kind.name + "_[i]", member_in_words(kind, "[i]"));
  return replaced(text, "[i]", number);
}

std::string rule_in_words(const Puzzle& puzzle, const Rule& rule) {
  if (!rule.sentence.empty()) return printable(rule.sentence);
  const std::string land =
      "On " + (rule.only_on ? place_in_words(puzzle, *rule.only_on) : any_land(puzzle));
  const std::string place = !rule.in_boat   ? land
                            : rule.on_banks ? land + " and in the boat"
                                            : "In the boat";
  if (const auto clause = as_commonly_said(puzzle, rule)) return place + (", " + *clause + ".");
  std::string text = place + std::string(rule.indexed ? ", for any number i," : ",") +
                     " it must never be that " + condition_in_words(puzzle, rule.never);
  if (!rule.why.empty()) text += ": " + printable(rule.why);
  text = with_member(puzzle, text, "i");
  return text.ends_with('.') ? text : text + ".";
}

bool is_plainly_said(const Puzzle& puzzle) {
  for (int c = 0; c < std::ssize(puzzle.counters); ++c)
    if (!is_plainly_said(puzzle, c)) return false;
  return std::ranges::all_of(puzzle.rules, [&](const Rule& rule) {
    return !rule.sentence.empty() || as_commonly_said(puzzle, rule);
  });
}

std::vector<std::string> rules_in_words(const Puzzle& puzzle, int phrasing) {
  const Phrasing say = phrasing_for(puzzle, phrasing);
  std::vector<std::string> items = {start_in_words(puzzle, say), goal_in_words(puzzle, say),
                                    boat_in_words(puzzle, say)};
  if (!puzzle.islands.empty()) items.push_back(legs_in_words(puzzle));
  if (puzzle.timed()) items.push_back(times_in_words(puzzle));
  if (puzzle.limit)
    items.push_back("The limit is " + cost_in_words(puzzle, *puzzle.limit) + " in all.");
  bool banks = false, single_heads = false;
  for (int c = 0; c < std::ssize(puzzle.counters); ++c)
    items.push_back(counter_in_words(puzzle, c));
  for (const Rule& rule : puzzle.rules) {
    items.push_back(rule_in_words(puzzle, rule));
    banks = banks || rule.on_banks;
    single_heads = single_heads || (rule.sentence.empty() && !as_commonly_said(puzzle, rule) &&
                                    counts_one_head(puzzle, rule.never));
  }
  if (single_heads)
    items.push_back(std::string("In a sum, a passenger ") +
                    (!banks_are_alike(puzzle) ? "or the boat " : "") +
                    "counts 1 if there and 0 if not.");
  if (reckons_with_counters(puzzle))
    items.push_back(std::string("Counters change all at once, on arrival. So a rule sees their old "
                                "values in the boat, and their new ones on ") +
                    any_land(puzzle) + ".");
  const std::string judged =
      replaced(say.judged, "{}", puzzle.islands.empty() ? "Both banks are" : "Every land is");
  if (puzzle.stay) {
    items.push_back(
        "On arrival, any of those in the boat may stay in it, and the others land. " +
        (banks ? judged + " " : "") +
        "Those who stay are on no land while they sit, and must make the next crossing. The boat "
        "must be empty at the end.");
  } else if (banks) {
    items.push_back(say.all_land + (' ' + judged));
  }
  return items;
}

}  // namespace river
