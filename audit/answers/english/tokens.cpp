#include "river/audit/answers/english/tokens.hpp"

#include "river/puzzle/text.hpp"

namespace river::answers::english {
namespace {

constexpr int longest_phrase = 4;  // In words.

// A word without its apostrophe, and with "₂", "_{2}" or "\_2" at its end written plainly.
std::string take_word(Cursor& cursor) {
  std::string word(cursor.word());
  if (word.empty()) return word;
  Cursor ahead = cursor;
  if (ahead.take_any({"'", "’"}) && is_ascii_letter(ahead.peek())) {
    word.append("'").append(ahead.word());
    cursor = ahead;
  } else if (ahead = cursor; ahead.take_any({"\\_", "{"}) && ahead.at_digit()) {
    if (!word.ends_with('_')) word += '_';
    while (ahead.at_digit()) word += ahead.text[ahead.at++];
    cursor = ahead;
  }
  while (cursor.rest().starts_with("\xE2\x82") && (cursor.peek(2) & 0xFF) >= 0x80 &&
         (cursor.peek(2) & 0xFF) <= 0x89) {
    word += static_cast<char>('0' + (cursor.peek(2) & 0xF));
    cursor.at += 3;
  }
  while (word.ends_with('_')) word.pop_back();
  return word;
}

// The next word of a phrase, in which only spaces, hyphens and emphasis may part the words.
std::string take_next_word(Cursor& cursor) {
  if (!cursor.take('-')) cursor.skip_emphasis();
  if (!cursor.at_digit()) return take_word(cursor);
  return std::to_string(cursor.number().value_or(0));
}

std::string key_of(std::string word) {
  std::erase(word, '\'');
  for (char& c : word) c = ascii_lower(c);
  return word;
}

class Tokenizer {
 public:
  Tokenizer(const Lexicon& lexicon, Cursor cursor, std::vector<Token>& tokens)
      : lexicon_(lexicon), cursor_(cursor), tokens_(tokens), first_(tokens.size()) {}

  void run() {
    for (cursor_.skip_blanks(); !cursor_.done(); cursor_.skip_blanks()) {
      begin_ = cursor_.at;
      if (cursor_.at_digit()) {
        take_number();
      } else if (const std::string word = take_word(cursor_); word.empty()) {
        take_sign();
      } else if (!take_name(word) && !take_phrase(word) && !add_letters(word)) {
        add({role_by_ending(word)});
      }
    }
    settle();
    part_off_states();
  }

 private:
  void add(const Meaning& meaning, Party party = {}) {
    tokens_.push_back({meaning, party, {begin_, cursor_.at}});
  }

  // "slowly", "the farmer's"
  Role role_by_ending(std::string_view word) const {
    if (word.ends_with("'s") && lexicon_.one_or_many(word.substr(0, word.size() - 2)))
      return Role::the;
    return word.ends_with("ly") && word.size() > 5 ? Role::adverb : Role::unknown;
  }

  void take_number() {
    const std::optional<int> value = cursor_.number();
    while (cursor_.at_digit()) ++cursor_.at;
    add(value ? Meaning{.role = Role::number, .value = *value} : Meaning{});
    begin_ = cursor_.at;
    const Cursor before = cursor_;
    if (!add_letters(cursor_.word(), true)) cursor_ = before;
  }

  // "MC", "AB", "M2", or what follows the first figure of "2M1C".
  bool add_letters(std::string_view word, bool counted = false) {
    const std::size_t size = tokens_.size();
    if (const auto member = as_member(word); member && member->stem.size() == 1 && !counted) {
      const std::optional<Party> head = letter_head(member->stem);
      if (head) add({Role::name}, {head->kind, member->number});
      return head.has_value();
    }
    Cursor letters{word};
    while (!letters.done() && word.size() <= 8) {
      if (letters.peek() < 'A' || letters.peek() > 'Z') break;
      const std::optional<Party> head = letter_head(word.substr(letters.at++, 1));
      if (!head) break;
      add({Role::name}, *head);
      if (letters.done()) return true;
      if (const auto count = letters.number()) add({.role = Role::number, .value = *count});
    }
    tokens_.resize(size);
    return false;
  }

  // A one-letter name, or the initial of the only kind that has it.
  std::optional<Party> letter_head(std::string_view letter) const {
    if (const auto head = lexicon_.names.head(letter)) return head;
    const std::vector<Kind>& kinds = lexicon_.puzzle.kinds;
    const auto fits = [&](const Kind& kind) {
      return ascii_lower(kind.name[0]) == ascii_lower(letter[0]);
    };
    const auto kind = std::ranges::find_if(kinds, fits);
    if (std::ranges::count_if(kinds, fits) != 1) return std::nullopt;
    return Party{static_cast<int>(kind - kinds.begin())};
  }

  // The longest name that begins with `word`: "goat", "small monkeys".
  bool take_name(std::string word) {
    std::optional<Token> name;
    Cursor ahead = cursor_;
    for (int words = 1;; ++words) {
      if (const auto head = lexicon_.names.head(word)) {
        name = {{Role::name}, *head, {begin_, ahead.at}};
      } else if (const auto kind = lexicon_.names.kind_of_plural(word)) {
        name = {{Role::name, cue::plural}, {*kind}, {begin_, ahead.at}};
      }
      if (words == lexicon_.longest_name) break;
      const std::string next = take_next_word(ahead);
      if (next.empty() || unicode::is_digit(next[0])) break;
      word.append("_").append(next);
    }
    if (!name || is_plain_english(*name)) return false;
    cursor_.at = name->span.end;
    tokens_.push_back(*name);
    return true;
  }

  // "a", "A", "I", "as" and "is" may also be a passenger's name, initial or plural.
  bool is_plain_english(const Token& name) const {
    const std::string_view word = part(cursor_.text, name.span);
    if (is_one_of(word, {"as", "is"})) return true;
    if (!is_one_of(word, {"a", "i"})) return false;
    Cursor ahead{cursor_.text, name.span.end};
    ahead.skip_emphasis();
    if (ahead.at_digit()) return false;
    const Kind& kind = lexicon_.puzzle.kinds[name.party.kind];
    const std::string next = take_word(ahead);
    if (word == "I") return kind.name != word;
    if (word == "a" && kind.name != word) return true;
    if (next.size() < 2) return false;
    if (kind.name != word || lexicon_.one_or_many(next)) return true;
    // "A classic" is no passenger, but "A trots back" is one.
    const Meaning* after = meaning_of(key_of(take_next_word(ahead)));
    return !meaning_of(key_of(next)) &&
           !(after && (after->role == Role::back || after->role == Role::across));
  }

  bool take_phrase(const std::string& word) {
    std::string key = key_of(word);
    const Meaning* longest = nullptr;
    Cursor ahead = cursor_;
    for (int words = 1; words <= longest_phrase; ++words) {
      const Meaning* meaning = meaning_of(key);
      if (!meaning) break;
      if (meaning->role != Role::unknown || meaning->cues || meaning->side != Side::none) {
        longest = meaning;
        cursor_ = ahead;
      }
      if (!meaning->goes_on) break;
      key.append("_").append(key_of(take_next_word(ahead)));
    }
    if (longest) add(*longest);
    return longest != nullptr;
  }

  void take_sign() {
    if (cursor_.take_any({"\\rightarrow", "➡"})) return add({Role::onward_arrow});
    if (cursor_.take_any({"\\leftarrow", "⬅"})) return add({Role::back_arrow});
    if (const auto toward = cursor_.arrow())
      return add({toward == Bank::far ? Role::onward_arrow : Role::back_arrow});
    if (cursor_.ellipsis()) return add({Role::stop, cue::unsure});
    if (cursor_.take_any({"—", "–", "--", "- ", "|", "=", "/ ", "\\\\"})) return add({Role::dash});
    if (cursor_.take_any({"❌", "✗"})) return add({Role::stop, cue::retract});
    if (cursor_.take_any({"\\(", "\\)", "\\[", "\\]"})) return;
    if (cursor_.take_any({"\\boxed"})) return add({Role::colon, cue::plan | cue::answer});
    const char sign = cursor_.text[cursor_.at++];
    switch (sign) {
      case '\\': cursor_.word(); return;
      case '.':
      case '!':
      case ';': return add({Role::stop});
      case '?': return add({Role::stop, cue::question});
      case ':': return add({Role::colon});
      case ',': return add({Role::comma});
      case '+':
      case '&': return add({Role::and_});
      case '/': return add({Role::or_});
      case '(':
      case '[': return add({Role::open});
      case ')':
      case ']': return add({Role::close});
      default: return;
    }
  }

  // Settles the words whose meaning depends on their neighbours, and makes one token of
  // "far bank" or "wife 2".
  void settle() {
    const Tokens line = Tokens(tokens_).subspan(first_);
    std::size_t kept = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
      Token token = line[i];
      const Token &before = token_at(line, kept - 1), &next = token_at(line, i + 1);
      if (token.side != Side::none && names_a_bank(before, token, next)) {
        token.role = Role::side;
        token.cues = 0;
        if (next.is(Role::bank)) token.span.end = line[++i].span.end;
      } else if (token.is(Role::name) && numbers_it(token, next, token_at(line, i + 2))) {
        token.party.number = next.value;
        token.span.end = line[++i].span.end;
      } else if (const std::optional<Party> walker = named_by_time(before, line.subspan(i))) {
        token = {{Role::name}, *walker, token.span};
        while (token_at(line, i + 1).is(Role::unit, Role::somebody))
          token.span.end = line[++i].span.end;
      } else if (token.has(cue::causes) &&
                 before.is(Role::stop, Role::colon, Role::comma, Role::then)) {
        token.role = Role::modal;
      } else if (before.has(cue::opens)) {
        token.cues &= ~cue::gerund;
      } else if (is_motion(token.role) && is_noun(before, token, next)) {
        if (token.is(Role::come_back)) token.side = Side::start;
        token.role = Role::trip;
      }
      tokens_[first_ + kept++] = token;
    }
    tokens_.resize(first_ + kept);
  }

  // In "A returns → Left: A, C | Right: B" the arrow leads to how things stand, and not to a bank.
  void part_off_states() {
    constexpr std::size_t longest_state = 40;
    bool moved = false;
    for (std::size_t i = first_; i < tokens_.size(); ++i) {
      moved |= is_motion(tokens_[i].role);
      const Tokens rest =
          Tokens(tokens_).subspan(i + 1, std::min(longest_state, tokens_.size() - i - 1));
      if (!moved || !tokens_[i].is(Role::onward_arrow) || !token_at(rest, 0).is(Role::side) ||
          token_at(tokens_, i - 1).is(Role::side))
        continue;
      if (token_at(rest, 1).is(Role::colon) ||
          std::ranges::count(rest, facing(rest[0].side), &Token::side) > 0)
        tokens_[i].role = Role::dash;
    }
  }

  static bool names_a_bank(const Token& before, const Token& word, const Token& next) {
    if (next.is(Role::bank)) return true;
    if (word.is(Role::adverb) || next.is(Role::name, Role::somebody)) return false;
    if (word.side == Side::goal && word.has(cue::aside)) return before.is(Role::to, Role::the);
    return word.is(Role::unknown) || next.is(Role::colon, Role::onward_arrow) ||
           before.is(Role::the, Role::from, Role::go, Role::onward_arrow, Role::back_arrow) ||
           (before.is(Role::to) && !next.is(Role::with, Role::unknown));
  }

  bool numbers_it(const Token& name, const Token& next, const Token& after) const {
    const Kind& kind = lexicon_.puzzle.kinds[name.party.kind];
    return (kind.count > 1 || kind.numbered) && name.party.number == 0 && !name.has(cue::plural) &&
           next.is(Role::number) && next.value > 0 && !after.is(Role::name, Role::unit);
  }

  // "the 5-minute person", "the 1-minute and 2-minute people", "5 returns", "1 and 2 cross".
  std::optional<Party> named_by_time(const Token& before, Tokens tokens) const {
    if (!tokens[0].is(Role::number) || before.is(Role::somebody, Role::trip)) return std::nullopt;
    const std::size_t width = token_at(tokens, 1).is(Role::unit) ? 2 : 1;
    const bool first_of_two =
        token_at(tokens, width).is(Role::and_) && token_at(tokens, width + 1).is(Role::number);
    const std::size_t end = first_of_two ? 2 * width + 1 : width;
    const Token& next = token_at(tokens, end);
    const bool person = next.is(Role::somebody) && !token_at(tokens, end + 1).is(Role::name);
    // "2 cross" is a count, and so is "one returns".
    const bool agrees =
        next.has(cue::singular) ? !first_of_two : first_of_two || before.is(Role::and_);
    const bool subject = next.is(Role::go, Role::come_back) && !next.has(cue::gerund) && agrees &&
                         unicode::is_digit(cursor_.text[tokens[0].span.begin]);
    if (!(width == 2 ? person : subject)) return std::nullopt;
    const std::vector<Kind>& kinds = lexicon_.puzzle.kinds;
    const std::optional<Cost> time = tokens[0].value;
    const auto kind = std::ranges::find(kinds, time, &Kind::time);
    if (std::ranges::count(kinds, time, &Kind::time) != 1 || kind->count != 1) return std::nullopt;
    return Party{static_cast<int>(kind - kinds.begin())};
  }

  // "the return", "first crossing", "return trip", "Move:".
  static bool is_noun(const Token& before, const Token& word, const Token& next) {
    if (before.is(Role::the, Role::a, Role::his) || next.is(Role::trip)) return true;
    const bool label = next.is(Role::colon) && !before.is(Role::name, Role::close, Role::self);
    return label || (word.has(cue::gerund) && next.is(Role::open, Role::go, Role::be));
  }

  const Lexicon& lexicon_;
  Cursor cursor_;
  std::vector<Token>& tokens_;
  const std::size_t first_;
  std::size_t begin_ = 0;
};

}  // namespace

void add_tokens(const Lexicon& lexicon, Cursor cursor, std::vector<Token>& tokens) {
  Tokenizer(lexicon, cursor, tokens).run();
}

}  // namespace river::answers::english
