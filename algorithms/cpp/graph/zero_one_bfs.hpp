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
#include <deque>
#include <utility>
#include <vector>

#include "adjacency.hpp"
#include "shortest_paths.hpp"

template <class Graph, class Vertex = int>
ShortestPaths<int> zero_one_bfs(const Graph& graph, const std::vector<Vertex>& sources) {
  ShortestPaths<int> paths(std::size(graph), std::vector<int>(sources.begin(), sources.end()));
  std::deque<std::pair<int, int>> queue;
  for (int source : sources) queue.emplace_back(0, source);
  while (!queue.empty()) {
    auto [length, v] = queue.front();
    queue.pop_front();
    if (length > paths.distance[v]) continue;
    for (const auto& edge : graph[v]) {
      auto [to, weight] = unpack_edge(edge);
      assert(0 <= to && to < (int)std::size(graph) && (weight == 0 || weight == 1) && "edges are (to, 0 or 1)");
      if (length + (int)weight >= paths.distance[to]) continue;
      paths.distance[to] = length + weight;
      paths.parent[to] = v;
      if (weight == 0) queue.emplace_front(length, to);
      else queue.emplace_back(length + 1, to);
    }
  }
  return paths;
}

template <class Graph> ShortestPaths<int> zero_one_bfs(const Graph& graph, int source) {
  return zero_one_bfs(graph, std::vector{source});
}
