// Stage 4: acts become crossings. Pronouns are resolved, and what is said twice counts once.
#pragma once

#include <optional>
#include <vector>

#include "river/audit/answers/english/acts.hpp"

namespace river::answers::english {

// The crossings of one plan, fed step by step. Nothing here knows a rule or where anybody is.
class Crossings {
 public:
  Crossings(const Lexicon& lexicon, std::string_view text)
      : lexicon_(&lexicon), text_(text), carried_(lexicon.puzzle.kinds.size()) {}

  // A numbered step or a bullet is one unit, so it may say its crossing twice. Prose is not.
  enum class Step { prose, bullet, numbered };
  void begin_step(Step step, Span span);
  void add(const std::vector<Act>& acts);  // Those of the step's next line.
  void fail(const char* trouble, Span span);

  // Unreadable if any step was, but even then its route has the crossings that could be read.
  Reading finish();

  std::size_t size() const { return crossings_.size(); }
  bool step_crosses() const { return crossings_.size() > step_first_; }
  int unclear_steps() const { return unclear_steps_; }
  bool begins_with_return() const { return size() > 0 && crossings_[0].heading == Heading::back; }

 private:
  // `across` is weak: by itself "crosses" can mean either way.
  enum class Heading { none, across, out, back };
  struct Crossing {
    Load load;
    Heading heading = Heading::none;
    bool open = false;       // It names no cargo, and does not say "alone".
    bool follow_up = false;  // It is in a later sentence than the first of its step.
    std::size_t sentence = 0;
    Span span;
  };
  struct Narration {
    std::size_t after;
    Side side;  // None for the boat.
    People who;
  };

  void add_crossing(const Act& act);
  std::optional<Load> load_of(const Act& act) const;
  Heading heading_of(const Way& way);
  std::optional<Bank> bank_of(Side side) const;
  bool absorbs(Crossing& earlier, const Crossing& next) const;
  bool restates(const Act& act, const Crossing& next);
  void fetch(const Act& act);
  void note_unclear(const Act& act);
  void end_step();
  void add_narrations(Reading& reading) const;

  const Lexicon* lexicon_;
  std::string_view text_;
  std::vector<bool> carried_;  // By kind: whether any crossing has named it.
  std::vector<Crossing> crossings_;
  std::vector<Narration> narrations_;
  Side far_side_ = Side::none;  // Of the pair of names that the first crossing uses.
  Load aboard_, fetched_;       // For the next crossing.
  Span fetched_at_;
  bool hinted_ = false;  // Since the last crossing, words of movement were passed over.
  Load mentioned_;       // What "it" or "they" would mean.
  std::size_t sentence_ = 0, sentences_ = 0;

  Step step_ = Step::prose;
  Span step_span_;
  std::size_t step_first_ = 0;
  bool step_rests_ = false, step_hints_ = false;
  std::optional<Span> unclear_;
  int unclear_steps_ = 0;
  Reading reading_;
};

}  // namespace river::answers::english
