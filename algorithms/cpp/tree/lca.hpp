// Lowest common ancestors and distances in constant time.
// Also: lowest_common_ancestor, tree_distance
// Complexity: O(n log n) time and memory to build, O(1) for a query
//
// Lca(graph, root = the first vertex with an edge): a RootedTree, with its parent, depth, order and
//   weighted_depths(graph).
//   lca(a, b): the deepest vertex that is an ancestor of both. Calling the object does the same.
//   distance(a, b): the number of edges between them, whatever their weights. With d = weighted_depths(graph),
//     the weights add up to d[a] + d[b] - 2 d[lca(a, b)].
//
// Example:
//   Lca tree({{1, 2}, {0}, {0, 3}, {2}});
//   assert(tree.lca(1, 3) == 0 && tree(2, 3) == 2 && tree.distance(1, 3) == 3);
#pragma once
#include <algorithm>
#include <cassert>
#include <cstdint>
#include <vector>

#include "rooted_tree.hpp"

struct Lca : RootedTree {
  // least[k][i] is the least position among the parents of the vertices at the positions (i, i + 2^k].
  std::vector<std::vector<int32_t>> least;

  template <class Graph = std::vector<std::vector<int>>>
  explicit Lca(const Graph& graph, int root = -1) : RootedTree(graph, root), least(1) {
    for (int i = 1; i < (int)order.size(); ++i) least[0].push_back(position[parent[order[i]]]);
    for (int k = 0; (2 << k) < (int)order.size(); ++k) {
      auto& row = least.emplace_back(order.size() - (2 << k));
      for (int i = 0; i < (int)row.size(); ++i) row[i] = std::min(least[k][i], least[k][i + (1 << k)]);
    }
  }
  int lca(int a, int b) const {
    if (a == b) return a;
    assert(contains(a) && contains(b) && "a vertex is outside the tree");
    auto [l, r] = std::minmax(position[a], position[b]);
    int k = 31 - __builtin_clz(r - l);
    return order[std::min(least[k][l], least[k][r - (1 << k)])];
  }
  int operator()(int a, int b) const { return lca(a, b); }
  int distance(int a, int b) const { return depth[a] + depth[b] - 2 * depth[lca(a, b)]; }
};
