// Runs programs as a user would, with no shell in between.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "river/tests/support/temp_dir.hpp"

using Args = std::vector<std::string>;

struct Ran {
  int exit = 0;  // Or 128 plus the signal that ended it.
  std::string out, err;

  // These throw unless `out` holds JSON alone: one value, or one a line.
  nlohmann::json json() const;
  std::vector<nlohmann::json> json_lines() const;
};

// For CAPTURE(ran).
std::ostream& operator<<(std::ostream& stream, const Ran& ran);

// The path of `name` in the folder that RIVER_BUILD names, or else in build/.
std::string built(const std::string& name);

// Runs `river`.
Ran run(Args args, std::string_view input = "");

// Runs `river`, and sends one SIGINT as soon as it has a handler for it.
Ran run_interrupted(Args args);

// Looks for argv[0] on the PATH unless it has a slash. Throws if it cannot be started.
Ran run_program(Args argv, std::string_view input = "");
