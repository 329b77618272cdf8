// One step in any notation, and a series of steps in the same one.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "river/audit/answers/cursor.hpp"
#include "river/audit/answers/lexicon.hpp"

namespace river::answers {

enum class Form {
  group,  // ["A_1", "a_1"], ("right", ["farmer", "goat"])
  load,   // goat, 1M 1C, MC, -> farmer, goat
  tuple,  // (3, 1, 0)
  banks,  // 3 1 < 0 2
  bits,   // 1010
};

constexpr bool has_cells(Form form) { return form != Form::group && form != Form::load; }

struct Step {
  Form form = Form::group;
  Span span;
  std::optional<Bank> toward, to;  // A direction, and a land by its name.
  std::vector<Cell> cells;
  Load load, stay;
  std::vector<std::string> strangers;
  bool led = false;       // Its direction stands before it, and so may only join it to the last.
  bool one_name = false;  // A load of one bare name, which may be an item of any list.
};

// Where a step is written decides what a comma or a line's end means.
enum class Setting { in_list, on_line };

// Each of these fills `step`, or fails and may leave the cursor anywhere after where it was.
bool take_step(const Lexicon& lexicon, Cursor& cursor, Setting setting, Step& step);
bool take_group(const Lexicon& lexicon, Cursor& cursor, Step& step);
bool take_record(const Lexicon& lexicon, Cursor& cursor, Step& step);
bool take_load(const Lexicon& lexicon, Cursor& cursor, Setting setting, Step& step);
bool take_tuple(const Lexicon& lexicon, Cursor& cursor, Step& step);
bool take_banks(const Lexicon& lexicon, Cursor& cursor, Step& step);
bool take_bits(const Lexicon& lexicon, Cursor& cursor, Step& step);

// A plural needs to be `counted`. The cursor stays put if nobody is named.
std::optional<Party> take_passenger(const Lexicon& lexicon, Cursor& cursor, bool counted);

struct Steps {
  Form form = Form::group;
  std::size_t width = 0;    // Cells in a step.
  std::vector<Cell> cells;  // Of all steps.
  Reading written;          // The spans, and the loads and directions as they stand.
  bool only_led = true;     // Every direction is `led`.
  bool only_names = true;   // Every step is `one_name`.

  std::size_t size() const { return written.spans.size(); }
  bool directed() const { return !written.toward.empty(); }

  bool fits(const Step& step) const {
    return size() == 0 || (step.form == form && step.cells.size() == width);
  }
  void add(const Step& step);
};

// Whether steps are so few, or so like a roll call, that prose might hold them for another reason.
bool is_slight(const Lexicon& lexicon, const Steps& steps);

Readings read_steps(const Lexicon& lexicon, Steps steps, Span span);
Readings read_cells(const Lexicon& lexicon, Steps steps);  // For forms that have cells.

// Takes the list that opens at the cursor, up to its end or its first fault.
bool take_list(const Lexicon& lexicon, Cursor& cursor, Steps& steps);

}  // namespace river::answers
