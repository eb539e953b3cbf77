// Connected components of an undirected graph, and its two-colouring if it is bipartite.
// Also: connected_components, is_bipartite, two_coloring, bipartite_check, odd_cycle_check
// Complexity: O(n + m)
//
// connected_components(graph): has count, id[v] and groups(), numbered by their smallest vertices. A vertex
//   without edges is a component, even an unused vertex 0.
// bipartite_coloring(graph): 0 or 1 for each vertex, differing across every edge; nullopt with an odd cycle.
//
// Example:
//   std::vector<std::vector<int>> graph = {{2}, {}, {0}};
//   assert(connected_components(graph).id == std::vector<int>({0, 1, 0}));
//   assert(bipartite_coloring(graph) == std::vector<int>({0, 0, 1}));
#pragma once
#include <optional>
#include <vector>

#include "adjacency.hpp"
#include "vertex_partition.hpp"

namespace components_detail {
// Gives each component's smallest vertex the label fresh(), and spreads it, xored with `flip` at every step.
template <class Graph, class Fresh> std::vector<int> flood(const Graph& graph, int flip, Fresh fresh) {
  std::vector<int> label(std::size(graph), -1), stack;
  for (int root = 0; root < (int)label.size(); ++root) {
    if (label[root] != -1) continue;
    label[root] = fresh();
    stack.push_back(root);
    while (!stack.empty()) {
      int v = stack.back();
      stack.pop_back();
      for (const auto& edge : graph[v]) {
        int to = target_of_edge(edge);
        if (label.at(to) != -1) continue;
        label[to] = label[v] ^ flip;
        stack.push_back(to);
      }
    }
  }
  return label;
}
}  // namespace components_detail

template <class Graph> GraphComponents connected_components(const Graph& graph) {
  GraphComponents parts{0, {}};
  parts.id = components_detail::flood(graph, 0, [&] { return parts.count++; });
  return parts;
}

template <class Graph> std::optional<std::vector<int>> bipartite_coloring(const Graph& graph) {
  std::vector<int> color = components_detail::flood(graph, 1, [] { return 0; });
  for (int v = 0; v < (int)color.size(); ++v)
    for (const auto& edge : graph[v])
      if (color[v] == color[target_of_edge(edge)]) return std::nullopt;
  return color;
}
