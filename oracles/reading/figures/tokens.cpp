// The words and signs of a printout.
#include "river/oracles/reading/figures/printout.hpp"
#include "river/oracles/reading/pictures.hpp"
#include "river/puzzle/names.hpp"
#include "river/puzzle/text.hpp"
#include "river/puzzle/unicode.hpp"

namespace river::oracle::reading::figures {
namespace {

constexpr struct {
  Type type;
  const char* words;
  Count land = -1;
  bool certain = false;
} meanings[] = {
    {Type::side, "left l", 0},
    {Type::side, "right r", 1},
    {Type::side, "east west north south true false"},
    {Type::way, "back return returns returned returning backward", 0, true},
    {Type::way, "forward", 1, true},
    {Type::way, "across over", 1},
    {Type::boat, "b boat rowboat canoe raft ship torch flashlight lamp bote barco barca bateau"},
    {Type::nobody, "nobody none nothing empty nil null alone himself"},
    {Type::link, "and with a an take takes carries brings crosses moves goes rows"},
    {Type::filler, "the is at on bank side shore location position pos"},
    {Type::measure, "time cost total min mins minute minutes sec seconds elapsed duration"},
    {Type::step, "step"},
    {Type::toward, "to direction dir destination"},
    {Type::from, "from"},
    {Type::stay, "stay"},
    {Type::denial, "not without except minus instead twice fails failed skip skipped undo cannot"},
    {Type::search,
     "backtrack backtracking backtracked expanding expand exploring visiting visited"},
    {Type::search, "looking trying frontier queue stack dead pruned generated successors open"},
    {Type::word, "can goal"},  // They begin like a cannibal and a goat.
};

constexpr std::size_t longest_word = 80;
constexpr Count largest_figure = Count{1} << 40;
constexpr const char* numerals = "0123456789";

Count hash_of(std::string_view word) { return static_cast<Count>(stable_hash(word) >> 1); }

std::size_t run_of(std::string_view text, std::string_view characters) {
  return std::min(text.find_first_not_of(characters), text.size());
}

class Scanner {
 public:
  Scanner(const Puzzle& puzzle, Dialect dialect) : names_(puzzle), dialect_(dialect) {
    for (const auto& [type, words, land, certain] : meanings)
      for (const std::string& word : split_at(' ', words))
        table_[word] = {type, {}, land < 0 ? hash_of(word) : land, certain};
    for (int number = 0; const char* word : {"zero", "one", "two", "three", "four", "five", "six"})
      table_[word] = {Type::number_word, {}, number++};
    for (int land = 0; const std::string& name : land_names(puzzle))
      table_[lower_case(name)] = {Type::side, {}, land++, true};
    for (const Counter& counter : puzzle.counters)
      for (const char* gap : {"_", " "})
        for (const char* more : {"_left", ""})
          counters_.push_back(replaced(lower_case(counter.name) + more, "_", gap));
    for (int kind = 0; kind < std::ssize(puzzle.kinds); ++kind)
      for (std::string part = lower_case(puzzle.kinds[kind].name); !part.empty(); part.pop_back())
        beginnings_[part].push_back(kind);
  }

  std::vector<Token> scan(std::string_view text) && {
    add(Type::newline, 0);
    for (std::string_view rest; !(rest = text.substr(at_)).empty();)
      if (!take_figure(rest) && !take_word(rest)) take_sign(rest);
    add(Type::newline, 0);
    return std::move(tokens_);
  }

 private:
  bool add(Type type, std::size_t length, Count value = 0, bool certain = false) {
    depth_ = type == Type::newline ? 0 : depth_ + (type == Type::open);
    tokens_.push_back({type, {at_, at_ + length}, value, certain, depth_});
    depth_ -= type == Type::close && depth_ > 0;
    at_ += length;
    return true;
  }

  // The kind that has this name or alias, or else the only one that begins so. Otherwise -1.
  int kind_of(std::string_view word) const {
    if (const auto head = names_.head(word)) return head->kind;
    const auto kinds = beginnings_.find(lower_case(word));
    return kinds != beginnings_.end() && kinds->second.size() == 1 ? kinds->second[0] : -1;
  }

  bool take_figure(std::string_view rest) {
    const Token& last = tokens_.back();
    const bool minus = rest[0] == '-' && (last.span.end < at_ || last.type >= Type::open);
    const std::string_view figure = rest.substr(minus, run_of(rest.substr(minus), numerals));
    const std::string_view after = rest.substr(minus + figure.size());
    if (figure.empty() || (minus && word_length(after.substr(0, 1)) > 0)) return false;
    if (after.starts_with('.') && run_of(after.substr(1), numerals) > 0)  // It counts nobody.
      return add(Type::measure, minus + figure.size() + 1 + run_of(after.substr(1), numerals));
    if (dialect_ == Dialect::digits && !minus && figure.size() > 2) {
      for (const char digit : figure) add(Type::figure, 1, digit - '0');
      return true;
    }
    const Count value = std::min(whole_number(figure).value_or(largest_figure), largest_figure);
    return add(Type::figure, minus + figure.size(), minus ? -value : value);
  }

  bool take_word(std::string_view rest) {
    const std::string_view whole = rest.substr(0, word_length(rest.substr(0, longest_word)));
    if (whole.empty()) return false;
    for (const std::string& label : counters_)
      if (lower_case(rest.substr(0, label.size())) == label &&
          run_of(rest.substr(label.size(), 1), "\"':=") > 0)
        return add(Type::measure, label.size(), hash_of(label));
    if (take_spaced_name(rest)) return true;
    const std::string_view word = whole.substr(0, whole.find_first_of("0123456789_"));
    const std::string small = lower_case(word);
    if (dialect_ == Dialect::side_letters && take_side_letters(small)) return true;
    for (const std::string_view name : {whole, whole.substr(0, whole.rfind('_')), word})
      if (take_name(name)) return true;
    if (small == "bank" && whole.size() == 5) return add(Type::side, 5, whole[4]);  // `bank1`.
    const auto known = table_.find(small);
    if ((known == table_.end() || word.size() == 1) && take_initials(word)) return true;
    if (known != table_.end())
      return add(known->second.type, word.size(), known->second.value, known->second.certain);
    const std::size_t hump = word.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 1);  // `LeftSide`.
    if (hump > 2 && hump < word.size()) return take_word(word.substr(0, hump));
    // `mis` is a name. `misioneros` counts as a plural does: only beside a figure.
    if (const int kind = kind_of(small.substr(0, 3)); kind >= 0 && small.size() > 2)
      return add(kind_of(small) == kind ? Type::name : Type::plural, word.size(), kind);
    return add(Type::word, word.size(), hash_of(small));
  }

  bool take_name(std::string_view name) {
    if (const auto head = names_.head(name); head && head->number == 0)
      return add(Type::name, name.size(), head->kind);
    const auto kind = names_.kind_of_plural(name);
    return kind && add(Type::plural, name.size(), *kind);
  }

  // `sack worth 500`: the longest run of two or more whole words or figures that is a name.
  bool take_spaced_name(std::string_view rest) {
    rest = rest.substr(0, longest_word);
    std::vector<std::size_t> ends;
    for (std::size_t end = word_length(rest); rest.substr(end).starts_with(' ');) {
      const std::string_view next = rest.substr(end + 1);
      const std::size_t digits = run_of(next, numerals);
      const std::size_t length = digits + word_length(next.substr(digits));
      if (length == 0) break;
      ends.push_back(end += 1 + length);
    }
    for (; !ends.empty(); ends.pop_back())
      if (take_name(rest.substr(0, ends.back()))) return true;
    return false;
  }

  // `MMCB`.
  bool take_initials(std::string_view word) {
    for (const char c : word)
      if (kind_of({&c, 1}) < 0 && c != 'b' && c != 'B') return false;
    for (const char c : word)
      kind_of({&c, 1}) < 0 ? add(Type::boat, 1) : add(Type::name, 1, kind_of({&c, 1}));
    return true;
  }

  // `EWEW`.
  bool take_side_letters(const std::string& small) {
    for (const std::string_view pair : {"lr", "we", "nf", "ns", "ft"})
      if (run_of(small, pair) == small.size()) {
        for (const char c : small) add(Type::side, 1, pair == "lr" ? c == 'r' : c);
        return true;
      }
    return false;
  }

  bool take_sign(std::string_view rest) {
    const std::size_t tail = run_of(rest, "<"), shaft = run_of(rest.substr(tail), "-="),
                      tip = tail > 0 && shaft == 0 ? 0 : run_of(rest.substr(tail + shaft), ">");
    if ((tail > 0) != (tip > 0)) return add(Type::arrow, tail + shaft + tip, tip > 0);
    if (tail + shaft > 1) return add(Type::sign, tail + shaft + tip, rest[0]);
    std::string_view after = rest;
    const char32_t c = unicode::take(after);
    const std::size_t length = rest.size() - after.size();
    const auto in = [c](std::u32string_view signs) { return signs.find(c) != signs.npos; };
    if (in(U"→←")) return add(Type::arrow, length, in(U"→"));
    if (in(U"…") || rest.starts_with("...")) return add(Type::ellipsis, 3);
    if (in(U"\n")) return add(Type::newline, 1);
    if (in(U"([{)]}")) return add(in(U"([{") ? Type::open : Type::close, 1);
    if (in(U",+&:=")) return add(in(U":=") ? Type::colon : Type::comma, 1);
    if (!in(U" \t\r\"'`._“”‘’\u00A0"))
      return add(is_picture(c) ? Type::word : Type::sign, length, c);
    at_ += length;
    return true;
  }

  const Names names_;
  Dialect dialect_;
  std::map<std::string, Token> table_;
  std::map<std::string, std::vector<int>> beginnings_;
  std::vector<std::string> counters_;  // As labels: `ada trips`, `coins_left`.
  std::vector<Token> tokens_;
  std::size_t at_ = 0;
  int depth_ = 0;
};

}  // namespace

std::vector<Token> tokens_of(const Puzzle& puzzle, std::string_view text, Dialect dialect) {
  std::vector<Token> tokens = Scanner(puzzle, dialect).scan(text);
  // A figure names the walker who takes that long, unless it is a step's number or a time.
  for (std::size_t at = 1; dialect == Dialect::times && at + 1 < tokens.size(); ++at) {
    Token &token = tokens[at], &label = tokens[at - 1 - tokens[at - 1].is(Type::colon)];
    const bool has_unit =  // Not in `5 10 total = 2`.
        tokens[at + 1].is(Type::measure) &&
        !(tokens[at + 2].is(Type::colon) && text[tokens[at + 1].span.begin] == 't');
    if (label.is(Type::step, Type::measure) || has_unit ||
        (label.is(Type::newline) && run_of(text.substr(token.span.end, 1), ".:)") > 0))
      continue;
    for (int kind = 0; kind < std::ssize(puzzle.kinds) && token.is(Type::figure); ++kind)
      if (puzzle.kinds[kind].time == token.value) token.type = Type::name, token.value = kind;
  }
  return tokens;
}

}  // namespace river::oracle::reading::figures
