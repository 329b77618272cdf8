#include "river/audit/rows/columns.hpp"

#include <algorithm>

#include "river/puzzle/text.hpp"

namespace river::rows {
namespace {

template <class Test>
std::optional<Match> find_if(const Names& names, Test test) {
  const auto first = std::ranges::find_if(names, test);
  if (first == names.end()) return std::nullopt;
  return Match{static_cast<std::size_t>(first - names.begin()),
               std::any_of(first + 1, names.end(), test)};
}

std::string folded(std::string_view name) { return lower_case(trimmed(name)); }

}  // namespace

std::optional<Match> find_name(const Names& names, std::string_view name) {
  if (name.empty()) return std::nullopt;
  if (const auto exact = find_if(names, [&](const std::string& other) { return other == name; }))
    return exact;
  const std::string loose = folded(name);
  return find_if(names, [&](const std::string& other) { return folded(other) == loose; });
}

std::optional<PathMatch> find_path(const Names& keys, std::string_view path) {
  if (const auto match = find_name(keys, path)) return PathMatch{*match};
  for (std::size_t dot = path.size(); dot > 0 && (dot = path.rfind('.', dot - 1)) != path.npos;) {
    if (dot + 1 == path.size()) continue;
    if (const auto match = find_name(keys, path.substr(0, dot)))
      return PathMatch{*match, path.substr(dot + 1)};
  }
  return std::nullopt;
}

Wanted answer_columns(const Wanted& wanted) {
  if (std::ranges::none_of(wanted.columns, &Wanted::Column::answer)) return wanted;
  Wanted answers;
  for (std::size_t i = 0; i < wanted.columns.size(); ++i) {
    if (wanted.columns[i].answer || i == wanted.text_column)
      answers.columns.push_back(wanted.columns[i]);
  }
  return answers;
}

}  // namespace river::rows
