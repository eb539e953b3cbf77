// Reads the edges of any adjacency lists, weighted or not. Every graph and tree entry takes these.
// Also: adjacency_lists, weighted_graph
// Complexity: O(1)
// Rare: yes
//
// unpack_edge(edge): the pair (to, weight) for an item of graph[v], where graph is a vector, an array or a Csr.
//   The item is a vertex (of weight 1), a pair or struct (to, weight), or any struct with the members `to` and
//   `cost`, `w` or `weight`. Overload it for another struct. Every row of an array is a vertex: pass
//   std::vector(g, g + n) for the first n.
// target_of_edge(edge), weight_of_edge(edge): the two halves of that pair.
// DistanceInGraph<Graph>: the type of a sum of weights, which has 64 bits for integers.
//
// Example:
//   auto [to, weight] = unpack_edge(3);
//   assert(to == 3 && weight == 1 && target_of_edge(std::pair(3, 0.5)) == 3);
#pragma once
#include <cstddef>
#include <iterator>
#include <type_traits>
#include <utility>

namespace adjacency_detail {
// Whether the weight comes first. A member named `to` settles that, and without one only the types can tell.
template <class E, class A, class B, class = void>
constexpr bool swapped = std::is_floating_point_v<A> || (sizeof(A) > sizeof(int) && std::is_same_v<B, int>);
template <class E, class A, class B> constexpr bool swapped<E, A, B, decltype((void)E::to)> = offsetof(E, to) != 0;
}  // namespace adjacency_detail

template <class E> auto unpack_edge(const E& e) -> decltype(std::pair((int)e.to, e.cost)) { return {e.to, e.cost}; }
template <class E> auto unpack_edge(const E& e) -> decltype(std::pair((int)e.to, e.weight)) { return {e.to, e.weight}; }
template <class E> auto unpack_edge(const E& e) -> decltype(std::pair((int)e.to, e.w)) { return {e.to, e.w}; }
template <class E> std::enable_if_t<std::is_scalar_v<E>, std::pair<int, int>> unpack_edge(E to) { return {to, 1}; }
// The empty pack makes this overload the last choice.
template <class E, class... Last> auto unpack_edge(const E& edge, Last...) {
  auto [to, weight] = edge;
  static_assert(!adjacency_detail::swapped<E, decltype(to), decltype(weight)>, "write edges as (to, weight)");
  return std::pair((int)to, weight);
}

template <class E> int target_of_edge(const E& edge) { return unpack_edge(edge).first; }
template <class E> auto weight_of_edge(const E& edge) { return unpack_edge(edge).second; }
template <class Graph> using DistanceInGraph = decltype(weight_of_edge(*std::begin(std::declval<Graph&>()[0])) + 0LL);
