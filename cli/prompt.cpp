#include "river/cli/prompt.hpp"

#include "river/audit/answers/prompt.hpp"
#include "river/cli/output.hpp"
#include "river/cli/story.hpp"
#include "river/engine/words.hpp"
#include "river/puzzle/names.hpp"

namespace river::cli {

void say_prompt(const Puzzle& puzzle) {
  std::vector<std::string> names;
  bool repeats = false;
  for (const Kind& kind : puzzle.kinds) {
    if (kind.count == 0) continue;
    names.push_back('"' + head_name(kind, kind.numbered ? 1 : 0) + '"');
    if (kind.numbered && kind.count > 1)
      names.back() += " to \"" + head_name(kind, kind.count) + '"';
    repeats = repeats || (!kind.numbered && kind.count > 1);
  }
  say_story(puzzle);
  say("");
  say_wrapped("", fmt::format("Find a way to the goal {}, or decide that there is none.",
                              puzzle.timed() ? "in the least time" : "with the fewest crossings"));
  say("");
  say_wrapped(
      "",
      fmt::format(
          "End your reply with one line that starts with \"moves =\" and goes on with a JSON list "
          "of all the crossings in order, return trips included. Each crossing is itself a list of "
          "the names of everyone in the boat, the rower too. Use exactly these names: {}.{} "
          "Write every crossing out, with no ellipsis. The form is:",
          joined(names, ", "),
          repeats ? " Repeat a name once for each such passenger aboard." : ""));
  say("\nmoves = [[NAME, NAME], [NAME], ...]\n");
  say("{}\n\n{}", answers::if_impossible, answers::impossible_line);
}

}  // namespace river::cli
