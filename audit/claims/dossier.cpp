#include "river/audit/claims/dossier.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "river/audit/certificate.hpp"
#include "river/audit/files.hpp"
#include "river/audit/verify/methods.hpp"
#include "river/audit/verify/puzzle_check.hpp"
#include "river/engine/loads.hpp"
#include "river/engine/route_json.hpp"
#include "river/engine/solution_words.hpp"
#include "river/engine/strategy.hpp"
#include "river/engine/words.hpp"
#include "river/puzzle/catalogue.hpp"
#include "river/puzzle/load.hpp"
#include "river/puzzle/text.hpp"

namespace river::claims {
namespace {

constexpr std::int64_t most_witness_heads = 10'000;
constexpr std::size_t dossiers_a_shelf = 2000;

bool is_short(const Route& route) {
  std::int64_t heads = 0;
  for (std::size_t step = 0; step < route.size(); ++step) heads += heads_in(route[step]);
  return heads <= most_witness_heads;
}

// Beyond this a search would take a while, so a theorem is asked first.
constexpr std::int64_t most_heads_searched_anyway = 2000;

Dossier::Truth truth_by_theorem(const Puzzle& puzzle, const Covered& covered) {
  if (!covered.minimum)
    return {{Status::impossible, Obstacle::unreachable}, "the goal is unreachable"};
  constexpr std::size_t crossings_shown = 8;
  Route opening;
  strategy_for(puzzle)->each([&](LoadView load) {
    opening.add(load);
    return opening.size() < crossings_shown;
  });
  return {{Status::solved, std::nullopt, covered.minimum},
          route_in_words(puzzle, opening) + "; and so on, as `river strategy` prints it"};
}

// The same puzzle always gets the same name.
std::string file_stem(const std::string& name, const std::string& puzzle_file) {
  constexpr std::size_t longest = 60;
  std::string stem = in_catalogue(name) ? name.substr(0, longest) : "puzzle";
  std::replace_if(stem.begin(), stem.end(), [](unsigned char c) { return !std::isalnum(c); }, '-');
  return fmt::format("{}-{:016x}", stem, std::hash<std::string>()(puzzle_file));
}

}  // namespace

Dossier::Dossier(std::string name, Puzzle puzzle, const Settings& settings)
    : name_(std::move(name)),
      settings_(settings),
      referee_(std::move(puzzle)),
      covered_(theorem_for(referee_.puzzle())),
      reader_(referee_.puzzle(), settings.hints) {}

const Dossier::Truth& Dossier::truth() {
  return truth_.get([&] {
    if (covered_ && heads_in(puzzle()) > most_heads_searched_anyway)
      return truth_by_theorem(puzzle(), *covered_);
    Truth truth{solve(puzzle(), {.count = false, .budget = settings_.start_budget()})};
    Solution& solution = truth.solution;
    if (solution.status == Status::impossible)
      truth.summary = obstacle_in_words(puzzle(), solution);
    if (solution.status != Status::solved) return truth;
    truth.summary = route_in_words(puzzle(), solution.route);
    if (is_short(solution.route)) write_route_json(truth.witness, puzzle(), solution.route);
    solution.route = {};
    return truth;
  });
}

const Figure& Dossier::count(Key key) {
  return counts_[static_cast<int>(key)].get([&]() -> Figure {
    const Question question{.count = key == Key::routes,
                            .count_named = key == Key::named_routes,
                            .budget = settings_.start_budget()};
    if (key == Key::reachable) return count_reachable(puzzle(), question);
    if (key == Key::safe_placements) return count_safe_placements(puzzle(), question);
    const Solution solution = solve(puzzle(), question);
    if (solution.status == Status::impossible) return {"0"};
    return {key == Key::routes ? solution.routes : solution.named_routes, solution.stopped};
  });
}

const Check& Dossier::second_opinions() {
  return second_opinions_.get([&] {
    Check check{"puzzle", name_};
    check.methods = ask_oracles(name_, puzzle(), settings_.start_budget());
    check.methods.insert(check.methods.begin(), {"engine", opinion_of(truth().solution)});
    check.methods.front().opinion.route.reset();
    compare_methods(puzzle(), check);
    for (Method& method : check.methods) method.opinion.route.reset();
    return check;
  });
}

const Figure& Dossier::certificate() {
  return certificate_.get([&]() -> Figure {
    const Certified certified = certify(puzzle(), settings_.start_budget());
    if (certified.certificate.empty()) return {std::nullopt, certified.solution.stopped};
    const std::string puzzle_file = save_puzzle(puzzle());
    const std::string stem =
        std::filesystem::path(settings_.certificates) / file_stem(name_, puzzle_file);
    try {
      write_whole(stem + ".puzzle.json", puzzle_file + "\n");
      write_whole(stem + ".certificate.json", certified.certificate);
    } catch (const InputError& error) {
      return {std::nullopt, error.what()};
    }
    return {stem + ".certificate.json"};
  });
}

bool Dossier::judges_boat() const {
  const std::vector<Rule>& rules = puzzle().rules;
  return std::any_of(rules.begin(), rules.end(), [](const Rule& rule) { return rule.in_boat; });
}

Dossier* Dossier::other_boat() {
  auto make = [&]() -> std::unique_ptr<Dossier> {
    Puzzle other = puzzle();
    if (other.rules.empty()) return nullptr;
    for (Rule& rule : other.rules) rule.in_boat = !judges_boat();
    return std::make_unique<Dossier>("", std::move(other), settings_);
  };
  return other_boat_.get(make).get();
}

std::shared_ptr<Dossier> Dossiers::find(const std::string& puzzle, const std::string& folder) {
  const std::lock_guard lock(mutex_);
  const Shelf::key_type key(puzzle, folder);
  if (const auto found = recent_.find(key); found != recent_.end()) return found->second;

  std::shared_ptr<Dossier> dossier;
  if (const auto found = older_.find(key); found != older_.end()) {
    dossier = found->second;
  } else if (puzzle.starts_with('{')) {
    dossier = std::make_shared<Dossier>("", at_place("puzzle", [&] { return load_puzzle(puzzle); }),
                                        settings_);
  } else {
    // A row must not make us wait on a pipe or a terminal.
    std::error_code ignored;
    if (puzzle == "-" ||
        (names_a_file(puzzle, folder) && is_other(std::filesystem::path(folder) / puzzle, ignored)))
      throw InputError("puzzle " + in_quotes(puzzle), "not a regular file");
    dossier = std::make_shared<Dossier>(puzzle, open_puzzle(puzzle, folder), settings_);
  }
  if (recent_.size() == dossiers_a_shelf) older_ = std::exchange(recent_, {});
  return recent_[key] = dossier;
}

}  // namespace river::claims
