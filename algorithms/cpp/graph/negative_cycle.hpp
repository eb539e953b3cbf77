// The vertices of one cycle of negative weight (Bellman-Ford).
// Also: find_negative_cycle, arbitrage
// Complexity: O(n m)
//
// find_negative_cycle(graph, source = -1): the vertices in the order of walking, each once, or none. With a source,
//   only cycles that it reaches count. n^2 * |weight| must fit in 64 bits. With real weights, a gain as small as a
//   rounding error counts as none.
//
// Example:
//   std::vector<std::vector<std::pair<int, int>>> graph = {{{1, 2}}, {{0, -3}}, {}};
//   assert(find_negative_cycle(graph).size() == 2 && find_negative_cycle(graph, 2).empty());
#pragma once
#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>
#include <type_traits>
#include <vector>

#include "adjacency.hpp"

template <class Graph> std::vector<int> find_negative_cycle(const Graph& graph, int source = -1) {
  using Distance = DistanceInGraph<Graph>;
  constexpr Distance unreachable = std::numeric_limits<Distance>::max();
  int n = std::size(graph), last = -1;
  assert(-1 <= source && source < n);
  std::vector<Distance> distance(n, source == -1 ? 0 : unreachable);
  if (source != -1) distance[source] = 0;
  std::vector<int> parent(n, -1);
  for (int round = 0; round < n; ++round) {
    last = -1;
    for (int v = 0; v < n; ++v) {
      Distance length = distance[v], error = 0;
      if (length == unreachable) continue;
      for (const auto& edge : graph[v]) {
        auto [to, weight] = unpack_edge(edge);
        assert(0 <= to && to < n && "edges are (to, weight), with `to` in [0, n)");
        Distance reach = length + weight;
        if constexpr (std::is_floating_point_v<Distance>)
          error = 64 * std::numeric_limits<Distance>::epsilon() * std::max(std::abs(length), std::abs(reach));
        if (reach + error >= distance[to]) continue;
        distance[to] = reach;
        parent[to] = v;
        last = to;
      }
    }
    if (last == -1) break;
  }
  if (last == -1) return {};
  // What improved in round n lies behind a cycle of parents, and n steps back are on it.
  for (int i = 0; i < n; ++i) last = parent[last];
  std::vector<int> cycle = {last};
  while (parent[cycle.back()] != last) cycle.push_back(parent[cycle.back()]);
  std::reverse(cycle.begin(), cycle.end());
  return cycle;
}
