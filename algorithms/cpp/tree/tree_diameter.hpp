// A longest path in a tree.
// Also: diameter, tree_center, double_sweep
// Complexity: O(n)
//
// tree_diameter(graph): the pair of its length (in 64 bits for integers) and its vertices. Each edge is listed
//   from both ends, and no weight is negative. Without weights, the path's middle is the centre. Needs n >= 1.
//
// Example:
//   auto [length, path] = tree_diameter({{1, 2}, {0}, {0, 3}, {2}});
//   assert(length == 3 && path == std::vector<int>({1, 0, 2, 3}));
#pragma once
#include <cassert>
#include <utility>
#include <vector>

#include "../graph/adjacency.hpp"

template <class Graph = std::vector<std::vector<int>>> auto tree_diameter(const Graph& graph) {
  int n = std::size(graph), end = 0;
  for (int v = n - 1; v >= 0; --v)
    if (std::begin(graph[v]) != std::end(graph[v])) end = v;
  std::vector<DistanceInGraph<Graph>> distance(n);
  std::vector<int> parent, queue, path;
  // The farthest vertex from anywhere is one end of a longest path, and the farthest from there is the other.
  for (int sweep = 0; sweep < 2; ++sweep) {
    parent.assign(n, -1);
    distance.at(end) = 0;
    queue = {end};
    for (int i = 0; i < (int)queue.size(); ++i) {
      int v = queue[i];
      if (distance[v] > distance[end] || (distance[v] == distance[end] && v < end)) end = v;
      for (const auto& edge : graph[v]) {
        auto [to, weight] = unpack_edge(edge);
        if (to == parent[v]) continue;
        assert(0 <= to && to < n && parent[to] == -1 && to != queue[0] && "the graph is no tree on vertices in [0, n)");
        assert(weight >= 0 && "a weight is negative");
        parent[to] = v;
        distance[to] = distance[v] + weight;
        queue.push_back(to);
      }
    }
    for (int v = 0; v < n; ++v)
      assert((v == queue[0] || parent[v] != -1 || std::begin(graph[v]) == std::end(graph[v])) &&
             "the tree must be connected, with each edge listed from both ends");
  }
  for (int v = end; v != -1; v = parent[v]) path.push_back(v);
  return std::pair(distance[end], path);
}
