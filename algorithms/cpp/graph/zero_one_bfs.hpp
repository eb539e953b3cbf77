// Shortest paths where every weight is 0 or 1.
// Also: 01bfs, bfs01, deque_bfs
// Complexity: O(n + m)
//
// zero_one_bfs(graph, source): graph[v] lists (to, weight). The source is a vertex or a vector of them.
//   The result has distance[v], parent[v], reached(v) and path_to(v).
//
// Example:
//   std::vector<std::vector<std::pair<int, int>>> graph = {{{1, 1}, {2, 0}}, {}, {{1, 0}}};
//   assert(zero_one_bfs(graph, 0).distance[1] == 0);
#pragma once
#include <cassert>
#include <vector>

#include "adjacency.hpp"
#include "shortest_paths.hpp"

template <class Graph, class Vertex = int>
ShortestPaths<int> zero_one_bfs(const Graph& graph, const std::vector<Vertex>& sources) {
  std::vector<int> layer(sources.begin(), sources.end()), next_layer;
  ShortestPaths<int> paths(std::size(graph), layer);
  for (int length = 0; !layer.empty(); ++length, layer.swap(next_layer)) {
    while (!layer.empty()) {
      int v = layer.back();
      layer.pop_back();
      if (paths.distance[v] < length) continue;
      for (const auto& edge : graph[v]) {
        int to = target_of_edge(edge);
        DistanceInGraph<Graph> weight = weight_of_edge(edge);
        assert(weight == 0 || weight == 1);
        if (paths.relax(v, to, length + weight)) (weight ? next_layer : layer).push_back(to);
      }
    }
  }
  return paths;
}

template <class Graph> ShortestPaths<int> zero_one_bfs(const Graph& graph, int source) {
  return zero_one_bfs(graph, std::vector<int>{source});
}
