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

#include "rooted_tree.hpp"

template <class Graph = std::vector<std::vector<int>>> auto tree_diameter(const Graph& graph) {
  RootedTree tree(graph);
  auto distance = tree.weighted_depths(graph);
  auto farthest = [&] {
    int best = tree.order[0];
    for (int v : tree.order) {
      assert((tree.parent[v] == -1 || distance[v] >= distance[tree.parent[v]]) && "a weight is negative");
      if (distance[v] > distance[best] || (distance[v] == distance[best] && v < best)) best = v;
    }
    return best;
  };
  tree = RootedTree(graph, farthest());
  distance = tree.weighted_depths(graph);
  std::vector<int> path;
  for (int v = farthest(); v != -1; v = tree.parent[v]) path.push_back(v);
  return std::make_pair(distance[path[0]], path);
}
