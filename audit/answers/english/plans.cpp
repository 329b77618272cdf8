#include "river/audit/answers/english/plans.hpp"

#include "river/audit/answers/candidates.hpp"
#include "river/audit/answers/english/crossings.hpp"

namespace river::answers::english {
namespace {

using Mark = Block::Mark;
using Step = Crossings::Step;

constexpr std::size_t longest_title = 6;  // In words, for one that has no colon.

bool crosses(const std::vector<Act>& acts) {
  return std::ranges::any_of(acts, [](const Act& act) { return act.is == Act::Is::crossing; });
}

// A block, taken apart.
struct Line {
  std::vector<Sentence> sentences;
  std::vector<Act> acts;  // Without those of its title.
  Cues cues = 0;
  Cues title = 0;        // "Here is the plan:", "Why this works"
  bool comment = false;  // "Explanation: ..."
  bool closes = false;   // "This plan ensures ..."
};

Line line_of(const Lexicon& lexicon, std::string_view text, const Block& block) {
  Line line{sentences_of(lexicon, text, block)};
  line.acts = acts_of(lexicon.puzzle, line.sentences, block.mark == Mark::row);
  std::size_t body = 0;
  for (std::size_t i = 0; i < line.sentences.size(); ++i) {
    const Sentence& sentence = line.sentences[i];
    line.cues |= sentence.cues;
    const bool last = i + 1 == line.sentences.size();
    const bool brief = block.heading || sentence.tokens.size() <= longest_title;
    const bool titles = sentence.label || (i == 0 && last && brief && !crosses(line.acts));
    if (!titles) continue;
    if (sentence.cues & cue::plan || (sentence.cues & cue::aside && last && i == 0)) {
      line.title |= sentence.cues;
      body = i + 1;
    } else if (sentence.cues & cue::aside && i == 0) {
      line.comment = true;
    }
  }
  if (line.sentences.empty()) return line;
  const Sentence& first = line.sentences[0];
  line.closes = token_at(first.tokens, 0).has(cue::sums_up) ||
                (line.cues & cue::plan && !first.label && !crosses(line.acts));
  if (!block.number || !crosses(line.acts) || line.title & cue::answer) {
    std::erase_if(line.acts, [&](const Act& act) { return act.sentence < body; });
  } else {
    line.title = 0;
  }
  return line;
}

class Outliner {
 public:
  Outliner(const Lexicon& lexicon, std::string_view text) : lexicon_(lexicon), text_(text) {}

  void add(const Block& block) {
    const Line line = line_of(lexicon_, text_, block);
    const bool linked = step_ && step_->continued;
    const bool section = line.title && !crosses(line.acts) && !(linked && open_->size() > 0);
    if (block.number && !section) {
      add_step(block, line);
    } else if (step_ && !block.number && is_in_step(block, line)) {
      flat_ |= block.indent <= step_->indent;
      feed(block, line);
    } else {
      add_prose(block, line);
    }
    if (block.number) counted_on_ = block.continued;
    if (open_) plan_.extent = block.span.end;
    listen(block, line);
    cut_off_ = !line.sentences.empty() && line.sentences.back().unclosed;
  }

  Outline finish(Span last_line) {
    if (open_ && cut_off_) open_->fail("the text is cut off", last_line);
    close();
    return std::move(outline_);
  }

 private:
  void add_step(const Block& block, const Line& line) {
    const bool lazy = step_ && step_->number == 1 && block.number == 1 && !step_->continued &&
                      block.mark == Mark::figure && !block.continued;  // Markdown's "1. 1. 1."
    if (!step_ || !(step_->continued || lazy)) {
      close();
      open();
      plan_.numbered = plan_.listed = true;
      if (*block.number > 1 && crosses(line.acts) && !counted_on_)
        open_->fail("the numbered steps skip some, or do not begin at 1", block.span);
      if (since_ & cue::later_stage && !(title_ & cue::answer) && !outline_.plans.empty())
        open_->fail("the steps are numbered afresh in each stage", block.span);
    }
    step_ = &block;
    open_->begin_step(Step::numbered, block.span);
    feed(block, line);
  }

  bool is_in_step(const Block& block, const Line& line) const {
    if (step_->continued || block.indent > step_->indent + 1) return true;
    if (line.title || line.closes || block.heading) return false;
    if (block.mark != Mark::none) return true;
    return !open_->step_crosses() ? flat_ || open_->size() == 0 || step_->mark == Mark::worded
                                  : flat_ && !crosses(line.acts);
  }

  void add_prose(const Block& block, const Line& line) {
    const bool sequel = !line.title && crosses(line.acts) && line.acts[0].later;  // "Finally, ..."
    const bool detail = open_ && !step_ && block.indent > indent_ + 1;
    // Some plans explain each step under a label of its own.
    const bool comment =
        line.comment || (line.title & cue::aside && !(line.title & cue::plan) && detail);
    if (!detail && (line.title || line.closes || (step_ && !sequel))) close();
    // A try in prose that is given up does not run on into the list that follows it.
    const bool given_up = plan_.over_limit || plan_.after & cue::retract;
    if (open_ && open_->size() > 2 && in_prose_ && given_up && block.mark != Mark::none) close();
    if (line.title && !detail) title_ = line.title | (title_ & cue::answer ? title_ : 0);
    if (line.comment && !open_) title_ |= cue::aside;
    if (line.acts.empty() || (comment && open_)) return;
    if (!open_) open();
    step_ = nullptr;
    if (!detail) {
      indent_ = block.indent;
      const bool item = block.mark != Mark::none;
      const bool titled = line.sentences[0].label && !line.title;
      open_->begin_step(item || titled ? Step::bullet : Step::prose, block.span);
    }
    const std::size_t size = open_->size();
    feed(block, line);
    if (open_->size() == size) return;
    in_prose_ = block.mark == Mark::none;
    if (++lines_ >= 3) plan_.listed = true;
  }

  void feed(const Block& block, const Line& line) {
    const std::size_t size = open_->size();
    open_->add(line.acts);

    const bool moves = open_->size() > size || std::ranges::any_of(line.acts, [](const Act& act) {
                         return act.is == Act::Is::crossing || act.is == Act::Is::unclear;
                       });
    if (!moves) return;
    if (plan_.span.end == 0) {
      plan_.span.begin = block.span.begin;
      plan_.before = since_;
      plan_.over_limit = (since_ & cue::too_long) != 0;
    }
    plan_.span.end = block.span.end;
    if (open_->size() > size) since_ = 0, plan_.after = 0;
  }

  // What a line says of the plan that it follows, and of the puzzle.
  void listen(const Block& block, const Line& line) {
    Plan* plan = open_ && open_->size() > 0 ? &plan_
                 : outline_.plans.empty()   ? nullptr
                                            : &outline_.plans.back();
    for (const Sentence& sentence : line.sentences) {
      const Despair despair = despair_in(lexicon_.puzzle, sentence);
      const bool mid_plan = step_ && step_->continued && open_->size() > 0;
      if (despair != Despair::none && !mid_plan)
        outline_.conclusions.push_back({despair, span_of(sentence.tokens), since_, sentence.cues});
      since_ |= sentence.cues;
      // "If the boat held three:" and "The best is 19 minutes:" say what the next plan is worth.
      const bool leads_in = sentence.label && &sentence == &line.sentences.back();
      const Tokens tokens = sentence.tokens;
      if (leads_in && holds(tokens, Role::suppose) && holds(tokens, Role::gear))
        since_ |= cue::variant;
      if (leads_in && sentence.cues & cue::least &&
          passes_limit(lexicon_.puzzle, tokens.last(std::min<std::size_t>(tokens.size(), 2))))
        since_ |= cue::too_long;
      if (plan) plan->after |= sentence.cues;
      if (plan) plan->over_limit |= passes_limit(lexicon_.puzzle, tokens);
    }
    // Inside a step a total is a running one.
    if (!plan || step_ || block.span.begin < plan->span.end || !plan->reading.totals.empty())
      return;
    if (const std::optional<int> time = total_time(line.sentences)) {
      plan->reading.totals.push_back({Reading::Total::Of::time, *time});
    } else if (!(since_ & (cue::variant | cue::impossible | cue::least | cue::draft))) {
      add_totals(part(text_, block.span), plan->reading.totals);
    }
  }

  void open() {
    open_.emplace(lexicon_, text_);
    plan_ = {.title = title_};
    lines_ = 0;
    flat_ = in_prose_ = false;
  }

  void close() {
    step_ = nullptr;
    if (!open_) return;
    if (open_->begins_with_return() && !outline_.plans.empty() && !plan_.numbered)
      open_->fail("other text interrupts the steps", plan_.span);
    std::vector<Reading::Total> totals = std::move(plan_.reading.totals);
    plan_.reading = open_->finish();
    plan_.reading.totals = std::move(totals);
    const int enough = plan_.title & cue::answer ? 1 : 2;
    if (open_->size() > 0 || open_->unclear_steps() >= enough) {
      outline_.plans.push_back(std::move(plan_));
      title_ &= cue::aside;
    }
    open_.reset();
  }

  const Lexicon& lexicon_;
  const std::string_view text_;
  Outline outline_;
  Cues title_ = 0;  // Of the last title.
  Cues since_ = 0;  // Of the text since the last crossing.
  bool cut_off_ = false;
  bool counted_on_ = false;  // The next number follows on from the last, which may be a title's.

  std::optional<Crossings> open_;
  Plan plan_;
  const Block* step_ = nullptr;  // The numbered step that we are in.
  bool flat_ = false;            // The lines under a step are not indented.
  bool in_prose_ = false;        // The last crossing stands in a line with no bullet.
  std::size_t indent_ = 0;       // Of the last step that has no number.
  int lines_ = 0;                // Such steps with a crossing.
};

}  // namespace

Outline outline_of(const Lexicon& lexicon, Cursor cursor) {
  const std::vector<Block> blocks = blocks_of(cursor);
  Outliner outliner(lexicon, cursor.text);
  for (const Block& block : blocks) outliner.add(block);
  return outliner.finish(blocks.empty() ? Span{} : blocks.back().span);
}

}  // namespace river::answers::english
