#include "river/cli/story.hpp"

#include "river/cli/output.hpp"
#include "river/engine/describe.hpp"
#include "river/puzzle/text.hpp"

namespace river::cli {

void say_story(const Puzzle& puzzle) {
  for (const std::string& paragraph : {puzzle.name, puzzle.description}) {
    if (paragraph.empty()) continue;
    say_wrapped("", printable(paragraph));
    say("");
  }
  for (const std::string& rule : rules_in_words(puzzle)) say_wrapped("- ", rule);
}

}  // namespace river::cli
