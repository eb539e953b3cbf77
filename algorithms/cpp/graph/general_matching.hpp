// A maximum matching in any undirected graph (Edmonds' blossoms).
// Also: blossom, edmonds, maximum_matching
// Complexity: O(n (n^2 + m log n)), and usually far less
// Rare: yes
//
// general_matching(graph): each vertex's partner, or -1. Each edge is listed from both ends. Weights are ignored.
//
// Example:
//   std::vector<std::vector<int>> graph = {{1, 2, 3}, {0, 2}, {0, 1}, {0}};
//   assert(general_matching(graph) == std::vector<int>({3, 2, 1, 0}));
#pragma once
#include <numeric>
#include <utility>
#include <vector>

#include "adjacency.hpp"

template <class Graph> std::vector<int> general_matching(const Graph& graph) {
  enum Side { unseen, outer, inner };
  int n = std::size(graph);
  // From an outer vertex v, the alternating path to the root goes on with mate[v], then link[mate[v]].
  std::vector<int> mate(n, -1), link(n), base(n), queue;
  std::vector<Side> side;
  std::vector<long long> mark(n);
  long long stamp = 0;
  auto base_of = [&](int v) {
    while (base[v] != v) v = base[v] = base[base[v]];
    return v;
  };
  auto meeting_point = [&](int a, int b) {
    for (++stamp;; std::swap(a, b)) {
      if (a == -1) continue;
      a = base_of(a);
      if (std::exchange(mark[a], stamp) == stamp) return a;
      a = mate[a] == -1 ? -1 : link[mate[a]];
    }
  };
  auto shrink = [&](int v, int across, int top) {
    for (; base_of(v) != top; v = link[across]) {
      link[v] = across;
      across = mate[v];
      if (side[across] == inner) {
        side[across] = outer;
        queue.push_back(across);
      }
      if (base[v] == v) base[v] = top;
      if (base[across] == across) base[across] = top;
    }
  };
  auto find_free_vertex = [&](int root) -> int {
    std::iota(base.begin(), base.end(), 0);
    side.assign(n, unseen);
    queue.assign(1, root);
    side[root] = outer;
    for (int i = 0; i < (int)queue.size(); ++i) {
      int v = queue[i];
      for (const auto& edge : graph[v]) {
        int to = target_of_edge(edge);
        if (side[to] == unseen) {
          side[to] = inner;
          link[to] = v;
          if (mate[to] == -1) return to;
          side[mate[to]] = outer;
          queue.push_back(mate[to]);
        } else if (side[to] == outer && base_of(v) != base_of(to)) {
          int top = meeting_point(v, to);
          shrink(v, to, top);
          shrink(to, v, top);
        }
      }
    }
    return -1;
  };
  for (int root = 0; root < n; ++root) {
    if (mate[root] != -1) continue;
    for (int v = find_free_vertex(root); v != -1;) {
      mate[v] = link[v];
      v = std::exchange(mate[link[v]], v);
    }
  }
  return mate;
}
