// Runs a RapidCheck property inside a Catch test.
#pragma once

#include <functional>
#include <map>
#include <string>

namespace river::laws {

// Tries `property` on `cases` inputs, and fails the test with the smallest counterexample.
// The seed is fixed, unless RC_PARAMS says otherwise, as in "seed=7 max_success=100000".
void check(int cases, const std::function<void()>& property);

// Counts what the cases happened to cover, so that a property cannot pass on dull inputs alone.
class Coverage {
 public:
  void note(const std::string& event, bool happened = true) { seen_[event] += happened; }
  // Fails the test if `event` was seen fewer than `times`.
  void require(const std::string& event, int times) const;
  // The same for each event that was ever looked for.
  void require_each(int times) const;

 private:
  std::map<std::string, int> seen_;
};

}  // namespace river::laws
