// The maximum, sum or other product of the weights on a path of a fixed tree (binary lifting).
// Also: path_maximum, path_minimum, path_max, path_aggregate, max_edge_on_path
// Complexity: O(n log n) time and memory, O(log n) per query
//
// TreePathProduct(graph, identity, op), TreePathProduct(graph, values, identity, op): over the edges' weights, or
//   over values[v] of the vertices. op is associative and commutative.
//   prod(a, b): op over the path from a to b. For values that change, see heavy_light.
//
// Example:
//   std::vector<std::vector<std::pair<int, int>>> graph = {{{1, 7}, {2, 3}}, {{0, 7}}, {{0, 3}}};
//   TreePathProduct heaviest(graph, 0, [](int a, int b) { return std::max(a, b); });
//   assert(heaviest.prod(1, 2) == 7 && heaviest.prod(2, 0) == 3 && heaviest.prod(1, 1) == 0);
#pragma once
#include <algorithm>
#include <cassert>
#include <iterator>
#include <vector>

#include "../data_structure/wide_product_type.hpp"
#include "../graph/adjacency.hpp"
#include "../graph/binary_lifting.hpp"
#include "lca.hpp"

template <class T, class Op> class TreePathProduct {
 public:
  template <class Graph, class Identity>
  TreePathProduct(const Graph& graph, Identity identity, Op operation)
      : tree(graph), op(operation), upward(tree.parent, weights_above(graph), identity, op), on_vertices(false) {}
  template <class Graph, class Item, class Identity>
  TreePathProduct(const Graph& graph, const std::vector<Item>& values, Identity identity, Op operation)
      : tree(graph), op(operation), upward(tree.parent, padded(values), identity, op), on_vertices(true) {}
  T prod(int a, int b) const {
    int top = tree.depth[tree.lca(a, b)];
    T from_a = upward.prod(a, tree.depth[a] - top + on_vertices), from_b = upward.prod(b, tree.depth[b] - top);
    return op(from_a, from_b);
  }

 private:
  Lca tree;
  mutable Op op;
  BinaryLifting<T, Op> upward;
  bool on_vertices;

  template <class Graph> std::vector<T> weights_above(const Graph& graph) const {
    std::vector<T> weights(std::size(graph));
    for (int v : tree.order)
      for (const auto& edge : graph[v])
        if (target_of_edge(edge) != tree.parent[v]) weights[target_of_edge(edge)] = weight_of_edge(edge);
    return weights;
  }
  // An array of adjacency lists may be longer than the tree.
  template <class Item> std::vector<Item> padded(std::vector<Item> values) const {
    assert(*std::max_element(tree.order.begin(), tree.order.end()) < (int)values.size());
    values.resize(tree.parent.size(), Item(values[0]));
    return values;
  }
};

template <class Graph, class Identity, class Op>
TreePathProduct(const Graph& graph, Identity, Op)
    -> TreePathProduct<WideProductType<decltype(weight_of_edge(*std::begin(graph[0]))), Identity, Op>, Op>;
template <class Graph, class Item, class Identity, class Op>
TreePathProduct(const Graph&, std::vector<Item>, Identity, Op)
    -> TreePathProduct<WideProductType<Item, Identity, Op>, Op>;
