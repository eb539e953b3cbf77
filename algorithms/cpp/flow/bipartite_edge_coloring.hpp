// Colours the edges of a bipartite graph so that those at a vertex differ, with the fewest colours.
// Also: edge_coloring, matching_decomposition
// Complexity: O(m sqrt m log m), and usually far less
// Rare: yes
//
// bipartite_edge_coloring(left, right, edges): for pairs (a, b) with a in [0, left) and b in [0, right), the pair
//   of the number of colours, which is the highest degree, and each edge's colour. Edges may repeat.
//
// Example:
//   auto [count, color] = bipartite_edge_coloring(2, 2, {{0, 0}, {0, 1}, {1, 0}});
//   assert(count == 2 && color[0] != color[1] && color[0] != color[2]);
#pragma once
#include <algorithm>
#include <cassert>
#include <numeric>
#include <utility>
#include <vector>

#include "../graph/csr.hpp"
#include "bipartite_matching.hpp"

namespace bipartite_edge_coloring_detail {
using Edges = std::vector<std::pair<int, int>>;

// Marks the edges of a perfect matching.
inline std::vector<bool> one_at_each_vertex(int n, const Edges& edges) {
  std::vector<int> partner = bipartite_matching(n, n, edges).right_of;
  std::vector<bool> marked;
  for (auto [a, b] : edges) {
    marked.push_back(partner[a] == b);
    if (marked.back()) partner[a] = -1;
  }
  return marked;
}

// Walks closed trails, and marks the edges that are crossed from the left.
inline std::vector<bool> half_at_each_vertex(int n, Edges edges) {
  for (auto& edge : edges) edge.second += n;
  auto graph = csr_incidence(2 * n, edges, false);
  std::vector<int> cursor(2 * n);
  std::vector<bool> used(edges.size()), marked(edges.size());
  for (int start = 0; start < n; ++start)
    for (int v = start; cursor[v] < graph[v].size();) {
      auto [to, e] = graph[v][cursor[v]++];
      if (used[e]) continue;
      used[e] = true;
      marked[e] = v < n;
      v = to;
    }
  return marked;
}

// Colours the edges of these indices, which give each of n + n vertices the same degree.
inline void paint(int n, const Edges& edges, const std::vector<int>& ids, int first, std::vector<int>& color) {
  int degree = ids.size() / n;
  if (degree == 1) {
    for (int e : ids) color[e] = first;
    return;
  }
  Edges own;
  for (int e : ids) own.push_back(edges[e]);
  std::vector<bool> marked = degree % 2 ? one_at_each_vertex(n, own) : half_at_each_vertex(n, own);
  std::vector<int> parts[2];
  for (int i = 0; i < (int)ids.size(); ++i) parts[marked[i]].push_back(ids[i]);
  paint(n, edges, parts[0], first, color);
  paint(n, edges, parts[1], first + parts[0].size() / n, color);
}
}  // namespace bipartite_edge_coloring_detail

template <class Edge = std::pair<int, int>>
std::pair<int, std::vector<int>> bipartite_edge_coloring(int left, int right, const std::vector<Edge>& edges) {
  if (edges.empty()) return {};
  std::vector<int> degree[2] = {std::vector<int>(left), std::vector<int>(right)}, group[2], load[2];
  int highest = 0;
  for (auto [a, b] : edges) {
    assert(0 <= (int)a && (int)a < left && 0 <= (int)b && (int)b < right);
    highest = std::max({highest, ++degree[0][a], ++degree[1][b]});
  }
  // Merging light vertices and adding edges gives a regular graph of at most about twice the size.
  for (int side : {0, 1})
    for (int own : degree[side]) {
      if (load[side].empty() || load[side].back() + own > highest) load[side].push_back(0);
      load[side].back() += own;
      group[side].push_back(load[side].size() - 1);
    }
  int n = std::max(load[0].size(), load[1].size());
  for (auto& loads : load) loads.resize(n);
  bipartite_edge_coloring_detail::Edges regular;
  for (auto [a, b] : edges) regular.emplace_back(group[0][a], group[1][b]);
  for (int a = 0, b = 0; a < n; ++a)
    for (; load[0][a] < highest; ++load[0][a], ++load[1][b]) {
      while (load[1][b] == highest) ++b;
      regular.emplace_back(a, b);
    }
  std::vector<int> ids(regular.size()), color(regular.size());
  std::iota(ids.begin(), ids.end(), 0);
  bipartite_edge_coloring_detail::paint(n, regular, ids, 0, color);
  color.resize(edges.size());
  return {highest, color};
}
