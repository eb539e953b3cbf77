// Reads the edges of any adjacency lists, weighted or not. Every graph and tree entry takes these.
// Also: adjacency_lists, weighted_graph
// Complexity: O(1)
// Rare: yes
//
// target_of_edge(edge), weight_of_edge(edge): for an item of graph[v], where graph is a vector, an array or a
//   Csr. The item is a vertex (of weight 1), a pair or struct (to, weight), or a larger struct with the members
//   `to` and `w`, `weight` or `cost`. Every row of an array is a vertex: pass std::vector(g, g + n) for the first n.
// DistanceInGraph<Graph>: the type of a sum of weights, which has 64 bits for integers.
//
// Example:
//   assert(target_of_edge(std::pair(3, 0.5)) == 3 && weight_of_edge(3) == 1);
#pragma once
#include <cstddef>
#include <iterator>
#include <type_traits>
#include <utility>

namespace adjacency_detail {
template <class Edge, class = void> constexpr bool has_to = false;
template <class Edge> constexpr bool has_to<Edge, std::void_t<decltype(Edge::to)>> = true;

template <class Edge> auto weight(const Edge& edge, bool) -> decltype(+edge.to, +edge.w) { return edge.w; }
template <class Edge> auto weight(const Edge& edge, bool) -> decltype(+edge.to, +edge.weight) { return edge.weight; }
template <class Edge> auto weight(const Edge& edge, bool) -> decltype(+edge.to, +edge.cost) { return edge.cost; }
template <class Edge> auto weight(const Edge& edge, ...) {
  if constexpr (std::is_convertible_v<Edge, int> && !has_to<Edge>) {
    return 1;
  } else {
    const auto& [first, second] = edge;
    if constexpr (!has_to<Edge>) return second;
    else if constexpr (offsetof(Edge, to) == 0) return second;
    else return first;
  }
}
}  // namespace adjacency_detail

template <class Edge> int target_of_edge(const Edge& edge) {
  if constexpr (adjacency_detail::has_to<Edge>) {
    return edge.to;
  } else if constexpr (std::is_convertible_v<Edge, int>) {
    return edge;
  } else {
    const auto& [to, weight] = edge;
    static_assert(!std::is_floating_point_v<decltype(+to)>, "an edge is (to, weight), in that order");
    return to;
  }
}

template <class Edge> auto weight_of_edge(const Edge& edge) { return adjacency_detail::weight(edge, true); }

template <class Graph>
using DistanceInGraph = decltype(weight_of_edge(*std::begin(std::declval<const Graph&>()[0])) + 0LL);
