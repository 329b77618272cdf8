#include "river/engine/graph.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <map>
#include <utility>

#include "river/engine/loads.hpp"
#include "river/engine/referee.hpp"
#include "river/engine/words.hpp"
#include "river/puzzle/error.hpp"
#include "river/puzzle/text.hpp"

namespace river {
namespace {

constexpr std::size_t most_nodes = 5000, most_tries = 2'000'000;
constexpr Cost unreached = INT64_MAX / 4;

[[noreturn]] void too_big() {
  throw InputError("the puzzle is too big to draw: a graph has " + std::to_string(most_nodes) +
                   " arrangements at most, and tries " + std::to_string(most_tries) + " loads");
}

// Bellman and Ford's method. The edges are in breadth-first order, so few rounds are needed.
std::vector<Cost> costs_from_start(const Graph& graph) {
  std::vector<Cost> costs(graph.nodes.size(), unreached);
  costs[0] = 0;
  for (bool changed = true; std::exchange(changed, false);) {
    for (const Graph::Edge& edge : graph.edges) {
      if (graph.nodes[edge.to].unsafe || std::abs(costs[edge.from] - costs[edge.to]) <= edge.cost)
        continue;
      const auto [low, high] =
          std::minmax(edge.from, edge.to, [&](auto a, auto b) { return costs[a] < costs[b]; });
      costs[high] = costs[low] + edge.cost;
      changed = true;
    }
  }
  return costs;
}

void mark_shortest(Graph& graph, std::optional<Cost> limit) {
  const std::vector<Cost> costs = costs_from_start(graph);
  Cost minimum = limit.value_or(unreached);
  for (std::size_t n = 0; n < costs.size(); ++n)
    if (graph.nodes[n].goal) minimum = std::min(minimum, costs[n]);
  for (std::size_t n = 0; n < costs.size(); ++n)
    graph.nodes[n].shortest = graph.nodes[n].goal && costs[n] == minimum;

  for (bool changed = true; std::exchange(changed, false);) {
    for (auto edge = graph.edges.rbegin(); edge != graph.edges.rend(); ++edge) {
      const auto [low, high] =
          std::minmax(edge->from, edge->to, [&](auto a, auto b) { return costs[a] < costs[b]; });
      if (edge->shortest || !graph.nodes[high].shortest || costs[low] + edge->cost != costs[high])
        continue;
      changed = edge->shortest = graph.nodes[low].shortest = true;
    }
  }
}

std::string dot_text(std::string_view text) {
  std::string escaped;
  for (char c : printable(text)) {
    if (c == '"' || c == '\\') escaped += '\\';
    escaped += c == '&' ? std::string("&amp;") : std::string(1, c);
  }
  return escaped;
}

std::string node_as_dot(const Puzzle& puzzle, const Graph::Node& node, bool is_start) {
  auto bank = [&](Bank which, const Load& who) {
    return name_of(which) + (": " + dot_text(load_in_words(puzzle, who))) +
           (node.boat == which ? " + boat" : "") + "\\l";
  };
  std::string text = "label=\"" + std::string(is_start ? "START\\n" : "") +
                     (node.goal ? "GOAL\\n" : "") + bank(Bank::near, node.near) +
                     bank(Bank::far, node.far);
  if (node.unsafe)
    return text + dot_text(refusal_in_words(puzzle, *node.unsafe)) +
           "\\l\", style=\"rounded,dashed\", color=firebrick, fontcolor=firebrick";
  return text + (node.shortest ? "\", style=\"rounded,filled,bold\", fillcolor=lightblue" : "\"");
}

}  // namespace

Graph graph_of(const Puzzle& puzzle, bool with_unsafe) {
  if (Families(puzzle).count > static_cast<int>(most_nodes)) too_big();
  Puzzle unlimited = puzzle;
  unlimited.limit.reset();
  const Referee referee(unlimited);
  Graph graph;
  std::deque<Position> positions;  // It grows while one is in use.
  std::map<std::pair<Bank, Load>, std::size_t> known;
  auto node_at = [&](const Position& position, const std::optional<Refusal>& unsafe) {
    const Load far = referee.on_bank(position, Bank::far);
    const auto found = known.try_emplace({position.boat, far}, graph.nodes.size());
    if (!found.second) return found.first->second;
    if (graph.nodes.size() == most_nodes) too_big();
    graph.nodes.push_back({position.boat, referee.on_bank(position, Bank::near), far,
                           !unsafe && referee.at_goal(position), false, unsafe});
    positions.push_back(position);
    return found.first->second;
  };

  node_at(referee.start(), referee.unsafe_start());
  std::size_t tries_left = most_tries;
  for (std::size_t from = 0; from < positions.size(); ++from) {
    if (graph.nodes[from].unsafe) continue;
    const Position& here = positions[from];
    const auto loads = loads_from(referee.on_bank(here, here.boat), puzzle.seats,
                                  std::min<std::size_t>(tries_left, 100'000));
    if (!loads) too_big();
    tries_left -= loads->size();
    for (const Load& load : *loads) {
      const std::optional<Refusal> refusal = referee.judge(here, load);
      if (refusal && !(with_unsafe && refusal->code == Code::unsafe_bank)) continue;
      Position there = here;
      referee.carry(there, load);
      const std::size_t to = node_at(there, refusal);
      if (to > from || refusal) graph.edges.push_back({from, to, load, there.cost - here.cost});
    }
  }
  mark_shortest(graph, puzzle.limit);
  return graph;
}

std::string as_dot(const Puzzle& puzzle, const Graph& graph) {
  std::string dot = "graph river {\n  graph [label=\"" + dot_text(puzzle.name) +
                    "\", labelloc=t, fontname=Helvetica];\n"
                    "  node [shape=box, style=rounded, fontname=Helvetica, fontsize=11];\n"
                    "  edge [fontname=Helvetica, fontsize=10];\n";
  for (std::size_t n = 0; n < graph.nodes.size(); ++n)
    dot += "  n" + std::to_string(n) + " [" + node_as_dot(puzzle, graph.nodes[n], n == 0) + "];\n";
  for (const Graph::Edge& edge : graph.edges)
    dot += "  n" + std::to_string(edge.from) + " -- n" + std::to_string(edge.to) + " [label=\" " +
           dot_text(load_in_words(puzzle, edge.load)) +
           (puzzle.timed() ? " (" + std::to_string(edge.cost) + ")" : "") +
           (edge.shortest                 ? "\", penwidth=3, color=steelblue];\n"
            : graph.nodes[edge.to].unsafe ? "\", style=dashed, color=firebrick];\n"
                                          : "\"];\n");
  return dot + "}\n";
}

}  // namespace river
