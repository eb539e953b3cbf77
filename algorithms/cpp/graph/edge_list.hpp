// Turns adjacency lists, or a list of edges of any type, into tuples (from, to, weight).
// Also: adjacency_to_edges
// Complexity: O(n + m)
// Rare: yes
//
// edge_triples(edges): for pairs, tuples, arrays or structs of (from, to, weight), or of (from, to) with weight 1.
// edge_triples(graph, directed): in the order of the lists. An undirected edge is listed from both ends, so a
//   loop twice, and comes once with from <= to. An entry that is given adjacency lists numbers edges like this.
//
// Example:
//   std::vector<std::vector<int>> graph = {{1}, {0}};
//   assert(edge_triples(graph, true).size() == 2 && edge_triples(graph, false).size() == 1);
#pragma once
#include <cassert>
#include <tuple>
#include <type_traits>
#include <vector>

#include "adjacency.hpp"

namespace edge_list_detail {
template <class Edge, class = decltype(Edge{0, 0, 0})> auto triple(const Edge& edge, bool) {
  auto [from, to, weight] = edge;
  static_assert(std::is_integral_v<decltype(+from)> && sizeof(from) <= sizeof(to), "write edges as (from, to, weight)");
  return std::tuple((int)from, (int)to, weight);
}
template <class Edge> auto triple(const Edge& edge, ...) {
  auto [from, to] = edge;
  static_assert(!std::is_class_v<decltype(to)>, "write edges as (from, to, weight)");
  return std::tuple((int)from, (int)to, 1);
}
}  // namespace edge_list_detail

template <class Edge> auto edge_triples(const std::vector<Edge>& edges) {
  std::vector<decltype(edge_list_detail::triple(edges[0], true))> triples;
  for (const Edge& edge : edges) triples.push_back(edge_list_detail::triple(edge, true));
  return triples;
}

template <class Graph> auto edge_triples(const Graph& graph, bool directed) {
  std::vector<std::tuple<int, int, DistanceInGraph<Graph>>> triples;
  [[maybe_unused]] long long imbalance = 0;
  for (int v = 0, loops = 0; v < (int)std::size(graph); ++v, loops = 0)
    for (const auto& edge : graph[v]) {
      auto [to, weight] = unpack_edge(edge);
      imbalance += to - v;
      if (directed || v < to || (v == to && loops++ % 2 == 0)) triples.emplace_back(v, to, weight);
    }
  assert((directed || imbalance == 0) && "an undirected edge must be listed from both ends, as (to, weight)");
  return triples;
}
