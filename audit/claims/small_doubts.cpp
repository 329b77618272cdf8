#include "river/audit/claims/judging.hpp"

#include <map>

#include "river/puzzle/crowd.hpp"

namespace river::claims {
namespace {

using answers::Reading;

// Edits are tried only so far before the failure, which keeps the time linear.
constexpr std::size_t reach = 24, most_bystanders = 8;

class Editor {
 public:
  Editor(const Referee& referee, const Reading& reading)
      : referee_(referee), reading_(reading), route_(reading.route) {}

  bool solves_with(std::size_t step, const Party& one) const {
    return solves([&](std::size_t at, Route& edited) {
      if (at == step) edited.add_party(one);
      copy(at, edited);
    });
  }

  bool solves_without(std::size_t step) const {
    return solves([&](std::size_t at, Route& edited) { at == step ? void() : copy(at, edited); });
  }

  bool solves_either_way(std::size_t step) const {
    return solves([&](std::size_t at, Route& edited) {
      at == step ? edited.add(route_[at], {}, route_.stay(at)) : copy(at, edited);
    });
  }

  // The rower goes alone wherever he must fetch somebody from where that one starts.
  bool solves_with_empty_trips(const Party& rower) const {
    Position position = referee_.start();
    const auto cross = [&](LoadView load, std::optional<Bank> to) {
      return !referee_.judge(position, load, to) && (referee_.carry(position, load, to), true);
    };
    for (std::size_t at = 0; at < route_.size(); ++at) {
      const std::optional<Refusal> refusal = referee_.judge(position, route_[at], reading_.to(at));
      const bool astray =
          refusal && (refusal->code == Code::wrong_bank || refusal->code == Code::wrong_direction);
      const auto waits = [&](const Party& one) {
        return one.kind >= 0 && one != rower &&
               referee_.puzzle().kinds[one.kind].start != position.boat;
      };
      if (astray && !(std::ranges::any_of(route_[at], waits) && cross({&rower, 1}, {})))
        return false;
      if (!cross(route_[at], reading_.to(at))) return false;
    }
    return is_partial() || referee_.at_goal(position);
  }

  // The rower first ferries somebody over and comes back, and then two crossings or more are legal.
  bool goes_on_from_opening(const Party& rower) const {
    const int kinds = static_cast<int>(std::min(referee_.puzzle().kinds.size(), most_bystanders));
    for (int kind = 0; kind < kinds && route_.size() > 1; ++kind) {
      Route edited;
      edited.add(Load{rower, {kind}}), edited.add(Load{rower});
      for (std::size_t at = 0; at < route_.size(); ++at) copy(at, edited);
      if (!referee_.replay(edited).refusal) return true;
    }
    return false;
  }

  // It names nobody new, and is not said to go the other way.
  bool may_retell(std::size_t step, std::size_t other) const {
    const LoadView others = route_[other];
    return std::ranges::all_of(route_[step],
                               [&](Party one) { return std::ranges::count(others, one) > 0; }) &&
           (!reading_.to(step) || reading_.to(step) == reading_.to(other));
  }

  // The rest of it could not be read, and might reach the goal.
  bool is_partial() const { return reading_.says == Reading::Says::unreadable; }

 private:
  void copy(std::size_t at, Route& edited) const {
    edited.add(route_[at], reading_.to(at), route_.stay(at));
  }

  template <class Edit>
  bool solves(Edit edit) const {
    Route edited;
    for (std::size_t at = 0; at < route_.size(); ++at) edit(at, edited);
    const Replay replay = referee_.replay(edited);
    return is_partial() ? !replay.refusal && !edited.empty() : replay.solved;
  }

  const Referee& referee_;
  const Reading& reading_;
  const Route& route_;
};

}  // namespace

std::optional<answers::Doubt> small_doubt(const Referee& referee, const Reading& reading,
                                          const std::vector<Load>& bystanders) {
  const Editor editor(referee, reading);
  const std::size_t size = reading.route.size();
  const Replay replay = referee.replay(reading.route, reading.toward);
  const std::size_t end = std::min(replay.crossings + 1, size);
  const auto doubt = [&](std::size_t step, const char* why) {
    return answers::Doubt{answers::Trouble::ambiguous, why, reading.spans[step]};
  };
  const std::optional<Party> rower = size > 0 ? sole_rower(referee.puzzle()) : std::nullopt;
  bool carries = false;
  for (const Party& party : reading.route.parties()) carries |= !rower || party.kind != rower->kind;
  if (rower && !carries) return doubt(0, "nobody is carried, so this may be no plan");
  if (rower && editor.solves_with_empty_trips(*rower))
    return doubt(end - 1, "an empty trip may have gone unsaid before this");
  if (rower && replay.refusal && end == 1 && editor.goes_on_from_opening(*rower))
    return doubt(0, "the plan may begin before this");
  // "Finally he takes the goat back" may mean to where it has been before.
  if (replay.refusal && replay.refusal->code == Code::wrong_direction && !editor.is_partial() &&
      editor.solves_either_way(end - 1))
    return doubt(end - 1, "it is not settled which way this goes");
  for (std::size_t step = end - std::min(end, reach); step < end; ++step) {
    const LoadView named = step < bystanders.size() ? LoadView(bystanders[step]) : LoadView();
    for (const Party& one : named.first(std::min(named.size(), most_bystanders)))
      if (editor.solves_with(step, one)) return doubt(step, "it is not settled who is aboard");
    if (((step > 0 && editor.may_retell(step, step - 1)) ||
         (step + 1 < size && editor.may_retell(step, step + 1))) &&
        editor.solves_without(step))
      return doubt(step, "this may be the same crossing told again");
  }
  return std::nullopt;
}

std::optional<answers::Doubt> doubt_of_second_route(const Referee& referee,
                                                    const Reading& reading) {
  const Route& route = reading.route;
  Position position = referee.start();
  for (std::size_t step = 0; step < route.size(); ++step) {
    const auto is_legal = [&](const Position& from) {
      return !referee.judge(from, route[step], reading.to(step), route.stay(step));
    };
    if (step > 2 && referee.at_goal(position) && is_legal(referee.start()))
      return answers::Doubt{answers::Trouble::ambiguous, "a plan may begin again here",
                            reading.spans[step]};
    if (!is_legal(position)) break;
    referee.carry(position, route[step], reading.to(step), route.stay(step));
  }
  return std::nullopt;
}

std::optional<answers::Doubt> doubt_of_parts(const Referee& referee,
                                             const answers::Readings& readings) {
  constexpr std::size_t most_parts = 8;
  std::map<std::size_t, const Reading*> in_order;  // The plainest reading of each stretch of text.
  for (const Reading& reading : readings)
    if (reading.says == Reading::Says::route) in_order.emplace(reading.span.begin, &reading);
  while (in_order.size() > most_parts) in_order.erase(in_order.begin());
  for (auto first = in_order.begin(); first != in_order.end(); ++first) {
    Route joined;
    for (auto next = first; next != in_order.end(); ++next) {
      const Reading& part = *next->second;
      for (std::size_t at = 0; at < part.route.size(); ++at)
        joined.add(part.route[at], part.route.to(at), part.route.stay(at));
      if (next == first) continue;
      // States that do not begin at the start give no crossings to join.
      const Replay replay = referee.replay(joined);
      if (replay.solved || (!replay.refusal && part.then_fails && part.route.empty()))
        return answers::Doubt{answers::Trouble::ambiguous,
                              "this may go on from the steps before it", part.span};
    }
  }
  return std::nullopt;
}

}  // namespace river::claims
