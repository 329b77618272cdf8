// One line on standard error, if that is a terminal, that says how far long work has come.
#pragma once

#include <string>

namespace river::cli {

// A few times a second at most.
void show_progress(const std::string& line);

void clear_progress();

}  // namespace river::cli
