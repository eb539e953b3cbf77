// The lightest set of edges that connects all that a graph connects (Kruskal).
// Also: mst, kruskal, prim, spanning_forest
// Complexity: O(n + m log m)
//
// minimum_spanning_tree(n, edges): for edges (a, b, weight), the pair of the total weight (in 64 bits for
//   integers) and the chosen edges' indices, lightest first. Fewer than n - 1 mean a disconnected graph.
// minimum_spanning_tree(graph): the same for adjacency lists, with edges as in edge_triples.
//
// Example:
//   auto [total, chosen] = minimum_spanning_tree(3, {{0, 1, 5}, {1, 2, 1}, {0, 2, 2}});
//   assert(total == 3 && chosen == std::vector<int>({1, 2}));
#pragma once
#include <algorithm>
#include <cassert>
#include <numeric>
#include <tuple>
#include <utility>
#include <vector>

#include "edge_list.hpp"

template <class Weight = long long, class Edge = std::tuple<int, int, Weight>>
auto minimum_spanning_tree(int n, const std::vector<Edge>& edges) {
  decltype(std::get<2>(edge_triples(edges)[0]) + Weight() + 0LL) total = 0;
  std::vector<std::tuple<decltype(total), int, int, int>> by_weight;
  for (auto [a, b, weight] : edge_triples(edges)) by_weight.emplace_back(weight, by_weight.size(), a, b);
  std::sort(by_weight.begin(), by_weight.end());
  std::vector<int> leader(n), chosen;
  std::iota(leader.begin(), leader.end(), 0);
  auto find = [&](int v) {
    assert(0 <= v && v < n && "edges are (from, to, weight), with both ends in [0, n)");
    while (leader[v] != v) v = leader[v] = leader[leader[v]];
    return v;
  };
  for (auto [weight, e, a, b] : by_weight) {
    if (find(a) == find(b)) continue;
    leader[find(a)] = find(b);
    total += weight;
    chosen.push_back(e);
  }
  return std::pair(total, chosen);
}

template <class Graph> auto minimum_spanning_tree(const Graph& graph) {
  return minimum_spanning_tree(std::size(graph), edge_triples(graph, false));
}
