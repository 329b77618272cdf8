// The checker accepts the engine's certificates, and nothing false however they are changed.
#include <algorithm>

#include "river/formats/certificate.hpp"
#include "river/oracles/bits/bits.hpp"
#include "river/oracles/checker/checker.hpp"
#include "river/properties/check.hpp"
#include "river/properties/generators.hpp"
#include "river/puzzle/catalogue.hpp"
#include "river/puzzle/load.hpp"
#include "river/tests/support/catch.hpp"

namespace river::laws {
namespace {

using Status = checker::Verdict::Status;

Json true_claim(const Puzzle& puzzle) {
  const oracle::Opinion opinion = oracle::bits::solve(puzzle);
  RC_PRE(opinion.finding != oracle::Finding::too_big);
  if (opinion.finding != oracle::Finding::solved) return {{"status", "impossible"}};
  return {{"minimum", *opinion.minimum}, {"routes", *opinion.routes}, {"status", "solved"}};
}

checker::Verdict verdict_on(const PuzzleFile& file, const Json& certificate) {
  return checker::check(file.json.dump(), certificate.dump());
}

std::size_t place_in(const Json& list) { return *between(0, static_cast<int>(list.size()) - 1); }

void shift(Json& number, Cost by) {
  if (number.is_number()) number = std::max<Cost>(0, number.get<Cost>() + by);
}

// Moves the bound, and keeps the rest in step so that the deeper checks are reached.
void move_bound(Json& certificate, const Json& bound) {
  certificate["bound"] = bound;
  if (bound.is_null()) return;
  if (certificate["claim"].contains("minimum")) certificate["claim"]["minimum"] = bound;
  std::erase_if(certificate["labels"].get_ref<Json::array_t&>(),
                [&](const Json& row) { return row[0] >= bound; });
}

void change_claim(Json& certificate) {
  if (!certificate.contains("route")) {
    certificate["claim"] = {{"status", "solved"}, {"minimum", 0}, {"routes", "1"}};
    certificate["route"] = Json::array();
    move_bound(certificate, *between(0, 3));
  } else if (*one_in(2)) {
    certificate["claim"]["routes"] = std::to_string(*between(0, 4));
  } else {
    certificate["claim"] = {{"status", "impossible"}};
    certificate.erase("route");
    if (*one_in(2)) move_bound(certificate, nullptr);
  }
}

void change_route(Json& certificate) {
  Json& route = certificate["route"];
  const std::size_t at = place_in(route);
  const Json step = route[at], other = route[place_in(route)];
  switch (*between(0, 2)) {
    case 0: route.erase(at); break;
    case 1: route[at] = other; break;
    default:  // There and back: a legal route, but not a cheapest one.
      route.insert(route.begin() + static_cast<std::ptrdiff_t>(at), 2, step);
      if (const Json bound = certificate["bound"]; bound.is_number())
        move_bound(certificate, bound.get<Cost>() + 2);
  }
}

void change(Json& certificate) {
  const int how = *between(0, 5), by = *one_of<int>({1, -1, 2, -2});
  if (how == 0) change_claim(certificate);
  if (how == 1) {
    Json bound = certificate["bound"].is_null() ? Json(*between(0, 9)) : certificate["bound"];
    shift(bound, by);
    move_bound(certificate, bound);
  }
  if (how == 2 && certificate.contains("route") && !certificate["route"].empty())
    change_route(certificate);
  Json& rows = certificate["labels"];  // Only now, since a new key moves the others.
  if (rows.empty()) return;
  if (how == 3) rows.erase(place_in(rows));
  if (how == 4) shift(rows[place_in(rows)][0], by);
  if (how == 5)
    for (Json& row : rows)
      if (row[0] > 0) shift(row[0], by);
}

}  // namespace

TEST_CASE("the checker accepts the catalogue's certificates") {
  std::vector<std::string> names = {"actors:n=100,seats=4", "actors:n=100,seats=3",
                                    "bridge:limit=16"};
  for (const CatalogueEntry& entry : catalogue()) names.push_back(entry.name);
  for (const std::string& name : names) {
    const Puzzle puzzle = catalogue_puzzle(name);
    const checker::Verdict verdict =
        checker::check(save_puzzle(puzzle), certify(puzzle, {}).certificate);
    CAPTURE(name, verdict.message);
    CHECK(verdict.status == Status::proved);
  }
}

TEST_CASE("a true certificate is accepted, but not cut short, misplaced or with a row twice") {
  Coverage coverage;
  const rc::Gen<PuzzleFile> files = puzzle_files(GENERATE(Scale{}, with_places, with_counters));
  check(600, [&] {
    const PuzzleFile file = *files;
    const std::string text = certify(file.load(), {}).certificate;
    const checker::Verdict verdict = checker::check(file.json.dump(), text);
    RC_LOG() << verdict.message;
    RC_ASSERT(verdict.status == Status::proved);
    RC_ASSERT(Json::parse(verdict.claim) == true_claim(file.load()));

    const int cut = *between(0, static_cast<int>(text.rfind('}')));
    RC_ASSERT(checker::check(file.json.dump(), text.substr(0, cut)).status == Status::unreadable);

    Json certificate = Json::parse(text);
    PuzzleFile other = file;
    shift(other.json["boat"]["seats"], 1);
    RC_ASSERT(verdict_on(other, certificate).status == Status::rejected);

    Json& rows = certificate["labels"];
    if (rows.empty()) return;
    Json row = rows[place_in(rows)];
    std::reverse(row[3].begin(), row[3].end());
    coverage.note("cohorts reordered", row[3].size() > 1);
    rows.push_back(row);
    RC_ASSERT(verdict_on(file, certificate).status == Status::rejected);
  });
  coverage.require_each(5);
}

TEST_CASE("whatever the checker accepts after changes is still true") {
  Coverage coverage;
  const rc::Gen<PuzzleFile> files = puzzle_files(GENERATE(Scale{}, with_places, with_counters));
  check(400, [&] {
    const PuzzleFile file = *files;
    const Json truth = true_claim(file.load());
    const Json original = Json::parse(certify(file.load(), {}).certificate);
    for (int attempt = 0; attempt < 10; ++attempt) {
      Json certificate = original;
      for (int changes = *between(1, 3); changes > 0; --changes) change(certificate);
      const checker::Verdict verdict = verdict_on(file, certificate);
      if (verdict.status == Status::proved) RC_ASSERT(Json::parse(verdict.claim) == truth);
      coverage.note("changed and proved",
                    verdict.status == Status::proved && certificate != original);
      for (const char* cause :
           {"recount", "is not listed", "has label", "above the limit", "route"})
        coverage.note(cause, verdict.status == Status::rejected &&
                                 verdict.message.find(cause) != std::string::npos);
    }
  });
  coverage.require_each(5);
}

}  // namespace river::laws
