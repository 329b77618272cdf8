#include "river/properties/check.hpp"

#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <cstdlib>
#include <sstream>

#include "river/tests/support/catch.hpp"

namespace river::laws {

// The public rc::check takes no seed and no number of cases, and tells Catch nothing.
void check(int cases, const std::function<void()>& property) {
  using namespace rc::detail;
  Configuration settings;
  settings.testParams.seed = 1;
  settings.testParams.maxSuccess = cases;
  if (const char* wishes = std::getenv("RC_PARAMS")) settings = configFromString(wishes, settings);

  TestListenerAdapter silence;
  const TestResult result = checkTestable([&] { property(); }, TestMetadata{}, settings.testParams,
                                          silence, settings.reproduce);
  std::ostringstream report;
  printResultMessage(result, report);
  INFO("seed=" << settings.testParams.seed << "\n" << report.str());
  REQUIRE(result.is<SuccessResult>());
}

void Coverage::require(const std::string& event, int times) const {
  INFO("too few cases of: " << event);
  const int seen = seen_.contains(event) ? seen_.at(event) : 0;
  CHECK(seen >= times);
}

void Coverage::require_each(int times) const {
  REQUIRE(!seen_.empty());
  for (const auto& entry : seen_) require(entry.first, times);
}

}  // namespace river::laws
