// Checks a JSON object and finds its members, without building their values. Unlike a general
// parser, it keeps numbers as written, allows what Python writes, and keeps what precedes a fault.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace river::rows {

constexpr std::size_t most_nesting = 100;

struct Member {
  std::string_view key;    // Still escaped, without its quotes.
  std::string_view value;  // Unless whole, all the text from its start.
  bool whole = false;
  bool lax = false;  // It may hold NaN, Infinity, a control character or a lone surrogate.
};

struct Scan {
  std::size_t end = 0;          // Just after the object, or at the fault.
  const char* fault = nullptr;  // Null if the object is sound.
};

// `text` starts with the object, and may go on after it.
Scan scan_object(std::string_view text, std::vector<Member>& members);

// An item of a scanned value, from 0, if that is an array and has it.
std::optional<Member> array_item(std::string_view array, std::int64_t index);

// The text of a scanned string, given without its quotes.
std::string unescaped(std::string_view string);

// A scanned value as standard JSON. NaN and Infinity become null.
std::string strict_json(std::string_view value);

}  // namespace river::rows
