// The input is a puzzle file on one line, and then a certificate.
#include "river/oracles/checker/checker.hpp"

#include "fuzz.hpp"
#include "river/puzzle/json.hpp"
#include "river/puzzle/load.hpp"

using namespace river;

void fuzz(std::string_view input) {
  const std::string_view file = input.substr(0, input.find('\n'));
  const checker::Verdict verdict = checker::check(file, input.substr(file.size()), 20'000);
  if (verdict.status != checker::Verdict::Status::proved) return;
  Solution truth;
  try {
    truth = solve(load_puzzle(file), {.budget = tiny_budget()});
  } catch (const InputError&) {
    return;  // The loader is stricter about what does not bear on the meaning.
  }
  if (!truth.stopped.empty()) return;
  const Json claim = Json::parse(verdict.claim);
  require(claim.at("status") == name_of(truth.status), "a proved status is true");
  if (truth.status == Status::solved)
    require(claim.at("minimum") == *truth.minimum && claim.at("routes") == *truth.routes,
            "proved figures are true");
}
