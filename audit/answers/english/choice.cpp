#include "river/audit/answers/english/choice.hpp"

#include "river/audit/answers/english/people.hpp"
#include "river/audit/answers/english/plans.hpp"
#include "river/audit/answers/steps.hpp"

namespace river::answers::english {
namespace {

bool is_read(const Plan& plan) { return plan.reading.says == Reading::Says::route; }

bool is_final(const Plan& plan) { return plan.title & cue::answer && !(plan.title & cue::variant); }

bool is_withdrawn(const Plan& plan) {
  return plan.after & cue::retract || plan.title & cue::draft || plan.over_limit;
}

// Whether `recap` has nothing but crossings of `plan`, in their order.
bool abridges(const Route& recap, const Route& plan) {
  constexpr std::size_t longest = 1000;  // Else many recaps of a long plan take quadratic time.
  if (plan.size() > longest) return false;
  std::size_t matched = 0;
  for (std::size_t i = 0; i < plan.size() && matched < recap.size(); ++i)
    matched += std::ranges::equal(plan[i], recap[matched]);
  return matched == recap.size() && matched > 0;
}

bool takes_all(const Puzzle& puzzle, const Route& route) {
  return route.size() == 1 && std::ranges::equal(route[0], whole_company(puzzle));
}

enum class Bearing { remark, repeats, replaces, rivals };

// How a later plan bears on the one that stood until then.
Bearing bearing_of(const Puzzle& puzzle, const Plan& later, const Plan& standing) {
  const Route &route = later.reading.route, &earlier = standing.reading.route;
  const bool final = is_final(later);
  if (is_read(later) && is_read(standing) && route == earlier) return Bearing::repeats;
  if (later.title & cue::aside && !(later.title & cue::plan) && (standing.listed || !later.listed))
    return Bearing::remark;
  if (later.before & cue::foil && !final && !(later.before & cue::least) && earlier.size() >= 3 &&
      !(standing.before & (cue::foil | cue::draft)))
    return Bearing::remark;
  // Answers often solve the puzzle as it was set, and then the one that they expected.
  const bool at_once = is_read(standing) && takes_all(puzzle, earlier);
  if (at_once && later.listed && later.before & cue::variant) return Bearing::rivals;
  if (is_withdrawn(standing) && (later.listed || final)) return Bearing::replaces;
  if (!later.numbered && !(later.listed && final) && abridges(route, earlier) && is_read(standing))
    return Bearing::remark;
  if (final) return Bearing::replaces;
  if (later.title & cue::instead && !is_read(later) && standing.listed) return Bearing::remark;

  if (later.listed)
    return later.before & cue::variant && standing.listed && is_read(standing) ? Bearing::rivals
                                                                               : Bearing::replaces;
  if (!standing.listed && route.size() >= earlier.size()) return Bearing::replaces;
  const bool complete = route.size() >= 3 || takes_all(puzzle, route);
  if (is_withdrawn(standing) && later.title & cue::plan) return Bearing::replaces;
  return complete && is_read(later) ? Bearing::rivals : Bearing::remark;
}

Answer undecided(const char* trouble, Span span) { return {unreadable(trouble, span), span}; }

Answer impossible(Span span) {
  return {{.says = Reading::Says::impossible, .notation = "conclusion", .span = span}, span, true};
}

struct Chosen {
  Plan* plan = nullptr;
  const Plan* last = nullptr;   // Its last telling.
  const Plan* rival = nullptr;  // Another that the text offers beside it.
};

Chosen choose_plan(const Puzzle& puzzle, std::vector<Plan>& plans) {
  Chosen chosen;
  for (Plan& plan : plans) {
    switch (chosen.plan ? bearing_of(puzzle, plan, *chosen.plan) : Bearing::replaces) {
      case Bearing::replaces: chosen = {&plan, &plan}; break;
      case Bearing::rivals: chosen.rival = &plan; break;
      case Bearing::repeats:
        if (plan.listed && !chosen.plan->listed) chosen.plan = &plan;
        if (is_final(plan)) chosen.rival = nullptr;
        chosen.last = &plan;
        break;
      case Bearing::remark: chosen.plan->over_limit |= plan.over_limit && !plan.listed; break;
    }
  }
  return chosen;
}

// The answer, if what the text says of the puzzle as a whole decides it or puts it in doubt.
std::optional<Answer> weigh_conclusions(const Outline& outline, const Chosen& chosen) {
  constexpr const char* both = "the text has both a plan and \"impossible\"";
  const Conclusion *sure = nullptr, *any = nullptr;
  for (const Conclusion& conclusion : outline.conclusions) {
    any = &conclusion;
    if (conclusion.despair == Despair::sure) sure = any;
  }
  if (!chosen.plan) return sure ? std::optional(impossible(sure->span)) : std::nullopt;
  const Plan& plan = *chosen.last;
  if (chosen.rival && plan.reading.route.size() == 1) return std::nullopt;
  const bool admitted = plan.over_limit || chosen.plan->over_limit;
  if (sure && sure->span.begin > plan.span.begin) {
    const bool stands = is_read(plan) && !is_withdrawn(plan) && !(plan.before & cue::variant);
    return stands && (sure->before & cue::variant || sure->own & cue::under)
               ? undecided(both, sure->span)
               : impossible(sure->span);
  }
  // A plan after "impossible" may be shown for reference, or be a change of mind.
  if (sure && (admitted || plan.before & cue::variant || !plan.listed) &&
      !(plan.title & cue::answer && !admitted))
    return admitted || plan.listed || !is_read(plan) ? impossible(sure->span)
                                                     : undecided(both, sure->span);
  if (sure && !(plan.title & cue::plan && (plan.before & (cue::retract | cue::instead) ||
                                           plan.title & cue::answer || outline.plans.size() > 1)))
    return undecided(both, sure->span);
  if (any && (admitted || (any->span.begin > plan.span.end && is_withdrawn(plan))))
    return undecided("the text may be saying that it cannot be done", any->span);
  return std::nullopt;
}

}  // namespace

std::optional<Answer> find_answer(const Lexicon& lexicon, Cursor cursor) {
  Outline outline = outline_of(lexicon, cursor);
  const Chosen chosen = choose_plan(lexicon.puzzle, outline.plans);
  if (auto answer = weigh_conclusions(outline, chosen)) return answer;
  if (!chosen.plan) return std::nullopt;
  if (chosen.rival)
    return undecided("the text offers two different plans, and prefers neither",
                     chosen.rival->span);
  if (outline.plans.size() > 2 && !chosen.last->listed && chosen.last->title & cue::draft &&
      !is_final(*chosen.last))
    return undecided("the text stops while it is still trying", chosen.last->span);
  Reading& reading = chosen.plan->reading;
  return Answer{
      is_read(*chosen.plan) ? std::move(reading) : unreadable(reading.trouble, reading.span),
      chosen.last->span, is_final(*chosen.last), chosen.last->extent};
}

}  // namespace river::answers::english
