// Tree paths as a few ranges of positions, k-th ancestors and jumps (heavy-light decomposition).
// Also: hld, heavy_light_decomposition, level_ancestor, kth_ancestor, jump_on_tree, path_query
// Complexity: O(n) to build, O(log n) for a query
//
// HeavyLight(graph, root = the first vertex with an edge): a RootedTree, with its parent, depth and subtree(v).
//   Keep the value of v, or of the edge above v, at position[v] of a Fenwick or segment tree.
//   path(a, b, on_edges = false): the ranges {l, r, upward} of positions that lead from a to b, in that order.
//     An upward one is walked from r - 1 down to l. With on_edges the topmost vertex is left out.
//   lca(a, b), distance(a, b): the lowest common ancestor, and the number of edges between them.
//   ancestor(v, k): the vertex k edges above v, or -1.
//   jump(a, b, k): the vertex k edges from a on the way to b, or -1.
//   head[v]: the top of the heavy path through v.
//
// Example:
//   HeavyLight tree({{1, 2}, {0}, {0, 3}, {2}});
//   int vertices = 0;
//   for (auto range : tree.path(1, 3)) vertices += range.r - range.l;
//   assert(vertices == 4 && tree.jump(1, 3, 2) == 2 && tree.ancestor(3, 2) == 0);
#pragma once
#include <algorithm>
#include <cassert>
#include <numeric>
#include <vector>

#include "rooted_tree.hpp"

struct HeavyLight : RootedTree {
  struct Range {
    int l, r;
    bool upward;
  };
  std::vector<int> head;

  template <class Graph = std::vector<std::vector<int>>>
  explicit HeavyLight(const Graph& graph, int root = -1) : RootedTree(graph, root), head(parent.size()) {
    std::iota(head.begin(), head.end(), 0);
    for (int i = 1; i < (int)order.size(); ++i)
      if (parent[order[i]] == order[i - 1]) head[order[i]] = head[order[i - 1]];
  }
  int lca(int a, int b) const {
    assert(0 <= std::min(a, b) && std::max(a, b) < (int)position.size());
    assert(a == b || (contains(a) && contains(b)));
    while (head[a] != head[b]) {
      if (position[a] > position[b]) a = parent[head[a]];
      else b = parent[head[b]];
    }
    return position[a] < position[b] ? a : b;
  }
  int distance(int a, int b) const { return depth[a] + depth[b] - 2 * depth[lca(a, b)]; }
  int ancestor(int v, long long k) const {
    assert(k >= 0);
    if (k > depth[v]) return -1;
    if (k == 0) return v;
    int wanted = depth[v] - k;
    while (depth[head[v]] > wanted) v = parent[head[v]];
    return order[position[v] - (depth[v] - wanted)];
  }
  int jump(int a, int b, long long k) const {
    int top = depth[lca(a, b)], length = depth[a] + depth[b] - 2 * top;
    if (k > length) return -1;
    return k <= depth[a] - top ? ancestor(a, k) : ancestor(b, length - k);
  }
  std::vector<Range> path(int a, int b, bool on_edges = false) const {
    int top = lca(a, b);
    std::vector<Range> ranges;
    ranges.reserve(16);
    auto climb = [&](int v, bool upward, bool with_top) {
      for (; head[v] != head[top]; v = parent[head[v]]) ranges.push_back({position[head[v]], position[v] + 1, upward});
      if (v != top || with_top) ranges.push_back({position[top] + !with_top, position[v] + 1, upward});
    };
    climb(a, true, false);
    int turn = ranges.size();
    climb(b, false, !on_edges);
    std::reverse(ranges.begin() + turn, ranges.end());
    return ranges;
  }
};
