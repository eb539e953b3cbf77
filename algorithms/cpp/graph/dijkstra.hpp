// Shortest paths where no weight is negative (Dijkstra).
// Also: shortest_path, sssp, dijk, single_source_shortest_path
// Complexity: O(n + m log m)
//
// dijkstra(graph, source): graph[v] lists (to, weight). The source is a vertex or a vector of them.
//   The result has distance[v], parent[v], reached(v) and path_to(v). Integers are summed in 64 bits, and a
//   sum that overflows fails an assertion.
//
// Example:
//   std::vector<std::vector<std::pair<int, int>>> graph = {{{1, 5}, {2, 1}}, {}, {{1, 2}}, {}};
//   auto paths = dijkstra(graph, 0);
//   assert(paths.distance[1] == 3 && paths.path_to(1) == std::vector<int>({0, 2, 1}) && !paths.reached(3));
#pragma once
#include <cassert>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

#include "adjacency.hpp"
#include "shortest_paths.hpp"

template <class Graph, class Vertex = int> auto dijkstra(const Graph& graph, const std::vector<Vertex>& sources) {
  ShortestPaths<DistanceInGraph<Graph>> paths(std::size(graph), std::vector<int>(sources.begin(), sources.end()));
  using Item = std::pair<DistanceInGraph<Graph>, int>;
  std::priority_queue<Item, std::vector<Item>, std::greater<>> heap;
  for (int source : sources) heap.emplace(0, source);
  while (!heap.empty()) {
    auto [length, v] = heap.top();
    heap.pop();
    if (length > paths.distance[v]) continue;
    for (const auto& edge : graph[v]) {
      auto [to, weight] = unpack_edge(edge);
      assert(0 <= to && to < (int)std::size(graph) && "edges are (to, weight), with `to` in [0, n)");
      assert(weight >= 0 && length <= paths.unreachable - weight && "a weight is negative, or a sum overflows");
      if (length + weight >= paths.distance[to]) continue;
      paths.distance[to] = length + weight;
      paths.parent[to] = v;
      heap.emplace(length + weight, to);
    }
  }
  return paths;
}

template <class Graph> auto dijkstra(const Graph& graph, int source) { return dijkstra(graph, std::vector{source}); }
