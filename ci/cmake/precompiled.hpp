// The library headers that most sources read. RIVER_QUICK parses them once.
// The ordinary build does not, so it still catches a missing #include.
#pragma once

#include <algorithm>
#include <charconv>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <functional>
#include <map>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <random>
#include <set>
#include <span>
#include <sstream>
#include <string>
#include <variant>
#include <vector>

// Using a type here instantiates its members here, and not in each source.
inline std::string precompiled_json(const std::string& text) {
  return nlohmann::json::parse(text).dump() + nlohmann::ordered_json::parse(text).dump();
}
