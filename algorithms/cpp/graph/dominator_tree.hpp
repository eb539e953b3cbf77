// For each vertex, the last other vertex that lies on every path from a root (Lengauer-Tarjan).
// Also: dominatortree, dominators, immediate_dominator, lengauer_tarjan
// Complexity: O((n + m) log n)
// Rare: yes
//
// dominator_tree(graph, root): each vertex's immediate dominator. The root has itself, and what it cannot reach -1.
//
// Example:
//   std::vector<std::vector<int>> graph = {{1, 2}, {3}, {3}, {4}, {}, {0}};
//   assert(dominator_tree(graph, 0) == std::vector<int>({0, 0, 0, 0, 3, -1}));
#pragma once
#include <algorithm>
#include <cassert>
#include <numeric>
#include <utility>
#include <vector>

#include "adjacency.hpp"

template <class Graph> std::vector<int> dominator_tree(const Graph& graph, int root) {
  int n = std::size(graph);
  assert(0 <= root && root < n);
  // Below, a vertex goes by its index in a depth-first preorder.
  std::vector<int> index(n, -1), vertex, parent;
  std::vector<std::vector<int>> sources(n), waiting(n);
  for (std::vector<std::pair<int, int>> stack = {{root, 0}}; !stack.empty();) {
    auto [v, from] = stack.back();
    stack.pop_back();
    if (index[v] == -1) {
      index[v] = vertex.size();
      vertex.push_back(v);
      parent.push_back(from);
      for (const auto& edge : graph[v]) stack.emplace_back(target_of_edge(edge), index[v]);
    }
    sources[index[v]].push_back(from);
  }
  int reached = vertex.size();
  std::vector<int> semi(reached), dominator(reached), link(reached, -1), path;
  std::iota(semi.begin(), semi.end(), 0);
  std::vector<int> best = semi;
  // The vertex of the least semidominator on the linked path above v, without its top.
  auto lowest = [&](int v) {
    for (int u = v; link[u] != -1 && link[link[u]] != -1; u = link[u]) path.push_back(u);
    for (; !path.empty(); path.pop_back()) {
      int u = path.back();
      if (semi[best[link[u]]] < semi[best[u]]) best[u] = best[link[u]];
      link[u] = link[link[u]];
    }
    return best[v];
  };
  for (int v = reached - 1; v > 0; --v) {
    for (int from : sources[v]) semi[v] = std::min(semi[v], semi[lowest(from)]);
    waiting[semi[v]].push_back(v);
    link[v] = parent[v];
    for (int u : waiting[parent[v]]) dominator[u] = semi[lowest(u)] < semi[u] ? lowest(u) : parent[v];
    waiting[parent[v]].clear();
  }
  std::vector<int> result(n, -1);
  for (int v = 0; v < reached; ++v) {
    if (dominator[v] != semi[v]) dominator[v] = dominator[dominator[v]];
    result[vertex[v]] = vertex[dominator[v]];
  }
  return result;
}
