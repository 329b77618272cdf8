// Text in columns.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace river::cli {

// How many columns of a terminal the text takes.
std::size_t width_of(std::string_view text);

// The text, cut short if it takes more columns than this.
std::string clipped(std::string_view text, int columns);

// A paragraph as lines of at most this many columns, but for words that are longer.
std::vector<std::string> wrapped(std::string_view text, int columns);

// `alignment` has an l or an r for each column; the last letter serves any further ones.
void say_table(const std::vector<std::vector<std::string>>& rows, std::string_view alignment);

// A count too long for a table, as "4.70e17".
std::string abridged(const std::string& digits);

}  // namespace river::cli
