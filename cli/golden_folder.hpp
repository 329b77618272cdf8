#pragma once

#include <filesystem>

namespace river::cli {

// The golden files: beside the program in a build, or in share/river once it is installed.
std::filesystem::path golden_folder();

}  // namespace river::cli
