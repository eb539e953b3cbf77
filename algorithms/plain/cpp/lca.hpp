// Lowest common ancestors by doubling, in their textbook form, to read and change.
//
// PlainLca(graph, root): for a tree of at most 2^20 vertices. lca(a, b) is the deepest common ancestor.
#pragma once
#include <utility>
#include <vector>

struct PlainLca {
  static const int levels = 20;
  std::vector<int> depth;
  std::vector<std::vector<int>> up;  // up[k][v] is 2^k steps above v, or the root.
  explicit PlainLca(const std::vector<std::vector<int>>& graph, int root = 0)
      : depth(graph.size()), up(levels, std::vector<int>(graph.size(), root)) {
    for (std::vector<int> todo = {root}; !todo.empty();) {
      int v = todo.back();
      todo.pop_back();
      for (int k = 1; k < levels; ++k) up[k][v] = up[k - 1][up[k - 1][v]];
      for (int to : graph[v]) {
        if (to == up[0][v]) continue;
        up[0][to] = v;
        depth[to] = depth[v] + 1;
        todo.push_back(to);
      }
    }
  }
  int lca(int a, int b) const {
    if (depth[a] < depth[b]) std::swap(a, b);
    for (int k = 0; k < levels; ++k) {
      if ((depth[a] - depth[b]) >> k & 1) a = up[k][a];
    }
    for (int k = levels - 1; k >= 0; --k) {
      if (up[k][a] != up[k][b]) a = up[k][a], b = up[k][b];
    }
    return a == b ? a : up[0][a];
  }
  int distance(int a, int b) const { return depth[a] + depth[b] - 2 * depth[lca(a, b)]; }
};
