// Counts spanning trees (Kirchhoff's matrix-tree theorem) and Eulerian circuits (the BEST theorem).
// Also: kirchhoff, count_spanning_trees, laplacian, best_theorem, count_arborescences, count_eulerian_circuits
// Complexity: O(n^3 + m)
// Rare: yes
//
// count_spanning_trees<Mint>(n, edges): the spanning trees of an undirected graph of n >= 1 vertices, modulo a prime.
//   An edge is a pair {u, v}, or a tuple {u, v, w} that counts w times. Loops and parallel edges are fine.
// count_arborescences<Mint>(n, edges, root): the same for edges from u to v, where all is reached from the root.
// count_eulerian_circuits<Mint>(n, edges): the closed walks that start with edges[0] and use each directed edge once.
//   The edges are pairs, and there is at least one.
//
// Example:
//   using Mint = ModInt<998244353>;
//   std::vector<std::pair<int, int>> triangle{{0, 1}, {1, 2}, {2, 0}};
//   assert(count_spanning_trees<Mint>(3, triangle) == 3 && count_arborescences<Mint>(3, triangle, 0) == 1);
//   assert(count_eulerian_circuits<Mint>(3, triangle) == 1);
#pragma once
#include <cassert>
#include <tuple>
#include <utility>
#include <vector>

#include "../math/modint.hpp"
#include "gauss.hpp"

namespace matrix_tree_detail {
template <class Mint, class Edge> Mint count(int n, const std::vector<Edge>& edges, int root, bool directed) {
  assert(0 <= root && root < n);
  std::vector<std::vector<Mint>> laplacian(n, std::vector<Mint>(n));
  auto add = [&](int u, int v, Mint weight) {
    assert(0 <= u && u < n && 0 <= v && v < n);
    laplacian[v][v] += weight;
    laplacian[v][u] -= weight;
  };
  for (auto& edge : edges) {
    Mint weight = 1;
    if constexpr (std::tuple_size_v<Edge> == 3) weight = std::get<2>(edge);
    add((int)std::get<0>(edge), (int)std::get<1>(edge), weight);
    if (!directed) add((int)std::get<1>(edge), (int)std::get<0>(edge), weight);
  }
  laplacian[root].assign(n, 0);  // as good as deleting the root's row and column
  laplacian[root][root] = 1;
  return matrix_determinant(std::move(laplacian));
}
}  // namespace matrix_tree_detail

template <class Mint, class Edge = std::pair<int, int>>
Mint count_spanning_trees(int n, const std::vector<Edge>& edges) {
  return matrix_tree_detail::count<Mint>(n, edges, 0, false);
}

template <class Mint, class Edge = std::pair<int, int>>
Mint count_arborescences(int n, const std::vector<Edge>& edges, int root) {
  return matrix_tree_detail::count<Mint>(n, edges, root, true);
}

template <class Mint, class Edge = std::pair<int, int>> Mint count_eulerian_circuits(int n, std::vector<Edge> edges) {
  assert(!edges.empty());
  std::vector<int> leaving(n), entering(n);
  Mint orders = 1;  // the product of (degree - 1)!
  for (auto [u, v] : edges) {
    if (leaving.at(u) > 0) orders *= leaving[u];
    ++leaving[u];
    ++entering.at(v);
  }
  if (leaving != entering) return 0;
  auto root = std::get<0>(edges[0]);
  for (int v = 0; v < n; ++v)
    if (leaving[v] == 0) edges.push_back({root, v});  // A vertex with no edge must not spoil the trees.
  return orders * count_arborescences<Mint>(n, edges, (int)root);
}
