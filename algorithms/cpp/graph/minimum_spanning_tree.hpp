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
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "../data_structure/dsu.hpp"
#include "edge_list.hpp"

template <class Weight = long long, class Edge = std::tuple<int, int, Weight>>
auto minimum_spanning_tree(int n, const std::vector<Edge>& edges) {
  auto triples = edge_triples(edges);
  using Given = std::decay_t<decltype(std::get<2>(triples[0]))>;
  std::vector<std::pair<Given, int>> by_weight(edges.size());
  for (int e = 0; e < (int)edges.size(); ++e) by_weight[e] = {std::get<2>(triples[e]), e};
  std::sort(by_weight.begin(), by_weight.end());
  Dsu joined(n);
  decltype(Given() + Weight() + 0LL) total = 0;
  std::vector<int> chosen;
  for (auto [weight, e] : by_weight) {
    if (!joined.merge(std::get<0>(triples[e]), std::get<1>(triples[e]))) continue;
    total += weight;
    chosen.push_back(e);
  }
  return std::make_pair(total, std::move(chosen));
}

template <class Graph> auto minimum_spanning_tree(const Graph& graph) {
  return minimum_spanning_tree(std::size(graph), edge_triples(graph, false));
}
