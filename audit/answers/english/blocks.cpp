#include "river/audit/answers/english/blocks.hpp"

#include "river/puzzle/text.hpp"

namespace river::answers::english {
namespace {

using Mark = Block::Mark;

// "3.", "(3)" or "Step 3:", but not "Move 2 cannibals" or "2.5".
void take_number(Cursor& cursor, Block& block) {
  Cursor ahead = cursor;
  const std::string_view word = ahead.word();
  if (!word.empty() && !is_one_of(word, {"step", "move", "trip", "crossing"})) return;
  ahead.skip_blanks();
  ahead.take_any({"(", "#"});
  const std::optional<int> number = ahead.number();
  ahead.skip_emphasis();
  const bool parted = ahead.take_any({".", ")", ":", "- ", "–", "—"}) && !ahead.at_digit();
  const bool plain = ahead.done() ? !word.empty() || block.heading
                                  : !word.empty() && (ahead.peek() == '(' || word.ends_with("ep"));
  if (!number || !(parted || plain)) return;
  cursor = ahead;
  if (block.number) return;
  block.number = number;
  block.mark = word.empty() ? Mark::figure : Mark::worded;
}

void take_marks(Cursor& cursor, Block& block) {
  while (cursor.take('>')) cursor.skip_blanks();
  while (cursor.take('#')) block.heading = true;
  if (cursor.take_any({"- ", "* ", "+ ", "•", "◦", "➔", "\\item"})) block.mark = Mark::bullet;
  for (int twice = 0; twice < 2; ++twice) {  // "2. Step 1:"
    cursor.skip_emphasis();
    take_number(cursor, block);
  }
}

// Of a row with bars or tabs. Empty for any other line.
std::vector<Span> cells_of(Cursor cursor) {
  const char bar = cursor.take('|') ? '|' : '\t';
  std::vector<Span> cells;
  if (bar == '\t' && std::ranges::count(cursor.rest(), bar) < 2) return cells;
  while (!cursor.done()) {
    const std::size_t end = std::min(cursor.text.find(bar, cursor.at), cursor.text.size());
    cells.push_back({cursor.at, end});
    cursor.at = end + 1;
  }
  return cells;
}

bool heads_narration(std::string_view title) {
  return !mentions(title, {"action", "direction"}) &&
         mentions(title,
                  {"bank", "side", "shore", "state", "time", "total", "left", "right", "near",
                   "far", "location", "position", "note", "why", "reason", "after", "start"});
}

void read_row(std::string_view text, const std::vector<Span>& cells,
              const std::vector<Span>& titles, Block& block) {
  block.mark = Mark::row;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    Cursor cell{text.substr(0, cells[i].end), cells[i].begin};
    cell.skip_emphasis();
    if (Cursor ahead = cell; i == 0) {
      if (is_one_of(Cursor(ahead).word(), {"step", "move", "trip"})) ahead.word();
      ahead.skip_blanks();
      const std::optional<int> number = ahead.number();
      ahead.skip_emphasis();
      if (number && (ahead.take('.') || ahead.done())) block.number = number, cell = ahead;
    }
    if (i >= titles.size() || !heads_narration(part(text, titles[i])))
      block.cells.push_back({cell.at, cells[i].end});
  }
}

// Takes the numbers off lists inside a step, and finds the steps that have a successor.
void link_steps(std::vector<Block>& blocks) {
  Block* last = nullptr;
  for (Block& block : blocks) {
    if (!block.number) continue;
    const bool follows = last && block.mark == last->mark && *block.number == *last->number + 1;
    if (last && block.indent > last->indent + 1 && !follows) {
      block.number.reset();
      block.mark = Mark::bullet;
      continue;
    }
    if (follows) last->continued = true;
    last = &block;
  }
}

}  // namespace

std::vector<Block> blocks_of(Cursor cursor) {
  std::vector<Block> blocks;
  std::vector<Span> titles;  // Of the columns of the table that we are in.
  for (; !cursor.done(); ++cursor.at) {
    const std::size_t begin = cursor.at;
    cursor.skip_to_line_end();
    Cursor line{cursor.text.substr(0, cursor.at), begin};
    line.skip_blanks();
    if (line.done()) continue;
    Block block{.indent = line.at - begin, .span = {line.at, cursor.at}};
    if (const std::vector<Span> cells = cells_of(line); cells.empty()) {
      titles.clear();
      take_marks(line, block);
      block.cells = {{line.at, cursor.at}};
    } else {
      read_row(cursor.text, cells, titles, block);
      if (titles.empty() && !block.number) {
        titles = cells;
        continue;
      }
    }
    blocks.push_back(std::move(block));
  }
  link_steps(blocks);
  return blocks;
}

}  // namespace river::answers::english
