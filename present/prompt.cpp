#include "river/present/prompt.hpp"

#include <algorithm>

#include "river/present/columns.hpp"
#include "river/present/describe.hpp"
#include "river/present/scenery.hpp"
#include "river/present/words.hpp"
#include "river/puzzle/error.hpp"
#include "river/puzzle/lands.hpp"
#include "river/puzzle/names.hpp"
#include "river/puzzle/text.hpp"
#include "river/puzzle/traits.hpp"

namespace river {
namespace {

// What a prompt says around the rules, in each phrasing.
struct Frame {
  const char *opening, *task, *if_none, *form;
  enum class Layout { bullets, prose, numbers } layout;
};
constexpr Frame frames[phrasings] = {
    {"Solve this river-crossing puzzle.",
     "Find a way to the goal {}, or decide that there is none.",
     "If there is no way, end your reply with the line \"moves = impossible\".",
     "Otherwise end it with one line that starts with \"moves =\" and goes on with",
     Frame::Layout::bullets},
    {"Some travellers have come to a river, and the only way over is by boat.",
     "How can this be done {}? It may be that it cannot be done at all.",
     "Put your answer on the last line of your reply. For no solution, write \"moves = "
     "impossible\" there.",
     "For a solution, write \"moves =\" and then", Frame::Layout::prose},
    {"You are in charge of a ferry on a river, and must keep to these rules.",
     "Plan how to finish {}, unless the rules leave no way to finish.",
     "Your last line must be your answer. It is \"moves = impossible\" if the rules leave no way.",
     "If they leave one, it is \"moves =\", followed by", Frame::Layout::numbers}};

std::string rules_of(const Puzzle& puzzle, int phrasing) {
  using enum Frame::Layout;
  const Frame::Layout layout = frames[phrasing].layout;
  std::vector<std::string> rules = rules_in_words(puzzle, phrasing);
  for (int number = 0; std::string & rule : rules)
    if (layout != prose) rule.insert(0, layout == bullets ? "- " : std::to_string(++number) + ". ");
  return joined(rules, layout == prose ? " " : "\n") + '\n';
}

// Its title and description, each with an empty line after it.
template <class Lines>
std::string heading_of(const Puzzle& puzzle, Lines lines) {
  std::string heading;
  for (const std::string& text : {puzzle.name, puzzle.description})
    if (!text.empty()) heading += lines(printable(text)) + '\n';
  return heading;
}

std::string posed(const Puzzle& puzzle, int phrasing) {
  return heading_of(puzzle, [](const std::string& text) { return text + '\n'; }) +
         frames[phrasing].opening + "\n\n" + rules_of(puzzle, phrasing);
}

std::string names_of(const Puzzle& puzzle) {
  std::vector<std::string> names;
  for (const Kind& kind : puzzle.kinds) {
    if (kind.count == 0) continue;
    names.push_back('"' + head_name(kind, kind.numbered ? 1 : 0) + '"');
    if (kind.numbered && kind.count > 1)
      names.back() += " to \"" + head_name(kind, kind.count) + '"';
    if (!kind.display.empty() && lower_case(kind.display) != lower_case(kind.name))
      names.back() += " for " + one_of_kind(kind);
  }
  return joined(names, ", ");
}

std::string task_of(const Puzzle& puzzle, int phrasing) {
  return replaced(frames[phrasing].task, "{}",
                  puzzle.timed() ? "in the least time" : "with the fewest crossings") +
         '\n';
}

// It ends with the example, so that a reply which only repeats it gives no answer.
std::string form_of(const Puzzle& puzzle, int phrasing) {
  return joined({frames[phrasing].if_none, frames[phrasing].form,
                 "a JSON list of all the crossings in order, return trips included.",
                 crossing_form(puzzle),
                 "Write every crossing out, with no ellipsis. The form is:\n\nmoves = ["},
                " ") +
         example_crossing(puzzle) + (has_two_places(puzzle) ? ", [NAME]" : "") + ", ...]\n";
}

}  // namespace

std::string story_of(const Puzzle& puzzle) {
  std::string story =
      heading_of(puzzle, [](const std::string& text) { return paragraph("", text); });
  for (const std::string& rule : rules_in_words(puzzle)) story += paragraph("- ", rule);
  return story;
}

std::string challenge_of(const Puzzle& puzzle, int phrasing) {
  return posed(puzzle, phrasing) + '\n' + task_of(puzzle, phrasing);
}

std::string crossing_form(const Puzzle& puzzle) {
  const bool repeats = std::ranges::any_of(
      puzzle.kinds, [](const Kind& kind) { return !kind.numbered && kind.count > 1; });
  std::string form = "Each crossing is " +
                     std::string(has_two_places(puzzle) ? "" : "an object. Its \"load\" is ") +
                     "a list of the names of " + vessel_of(puzzle).crew + ". ";
  if (!boat_alternates(puzzle))
    form += "Its \"to\" is where the boat goes: " + choices(land_names(puzzle)) + ". ";
  if (puzzle.stay) form += "Its \"stay\" lists those of the load who stay in the boat on arrival. ";
  return form + "Use exactly these names: " + names_of(puzzle) +
         (repeats ? ". Repeat a name once for each such passenger aboard." : ".");
}

std::string example_crossing(const Puzzle& puzzle) {
  if (has_two_places(puzzle)) return "[NAME, NAME]";
  return std::string("{\"load\": [NAME, NAME]") +
         (boat_alternates(puzzle) ? "" : ", \"to\": LAND") +
         (puzzle.stay ? ", \"stay\": [NAME]}" : "}");
}

std::string prompt_for(const Puzzle& puzzle, int phrasing) {
  return challenge_of(puzzle, phrasing) + '\n' + form_of(puzzle, phrasing);
}

std::string prompt_from(std::string_view pattern, const Puzzle& puzzle) {
  const std::pair<std::string_view, std::string> fields[] = {{"{story}", posed(puzzle, 0)},
                                                             {"{rules}", rules_of(puzzle, 0)},
                                                             {"{task}", task_of(puzzle, 0)},
                                                             {"{form}", form_of(puzzle, 0)},
                                                             {"{names}", names_of(puzzle)}};
  if (pattern.find("{story}") == pattern.npos && pattern.find("{rules}") == pattern.npos)
    throw InputError("the template has no {rules}, so it would not state the puzzle");
  std::string prompt;
  while (!pattern.empty()) {
    const auto* field = std::ranges::find_if(
        fields, [&](const auto& one) { return pattern.starts_with(one.first); });
    prompt += field == std::end(fields) ? std::string(1, pattern[0]) : field->second;
    pattern.remove_prefix(field == std::end(fields) ? 1 : field->first.size());
  }
  return prompt;
}

}  // namespace river
