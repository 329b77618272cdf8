// The terminal, through ncurses: keys in, styled lines out.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

struct screen;

namespace river::cli {

enum class Style { plain, heading, faint, water, chosen, good, bad };

struct Piece {
  int column = 0;
  std::string text;
  Style style = Style::plain;
};
using Line = std::vector<Piece>;

class Screen {
 public:
  // Null if standard input and output are not a terminal that can do this.
  static std::unique_ptr<Screen> open();
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen();

  int width() const;
  int height() const;
  void draw(const std::vector<Line>& lines);

  // A key as Controls names it, an empty string after a resize, or nothing when it is time to stop.
  std::optional<std::string> key();

 private:
  explicit Screen(screen* terminal);

  screen* terminal_;
  bool colour_ = false;
};

}  // namespace river::cli
