// The lightest set of directed edges by which a root reaches every vertex (Chu-Liu and Edmonds).
// Also: directedmst, arborescence, minimum_arborescence, chu_liu
// Complexity: O(n + m log m)
// Rare: yes
//
// directed_mst(n, edges, root): for edges (from, to, weight), the pair of the total weight (in 64 bits for
//   integers) and the index of the edge into each vertex, -1 for the root; nullopt if a vertex cannot be reached.
// directed_mst(graph, root): the same for adjacency lists, with edges as in edge_triples.
//
// Example:
//   auto tree = directed_mst(3, {{0, 1, 9}, {0, 2, 5}, {2, 1, 1}, {1, 2, 1}}, 0);
//   assert(tree->first == 6 && tree->second == std::vector<int>({-1, 2, 1}));
#pragma once
#include <algorithm>
#include <cassert>
#include <cstdint>
#include <numeric>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "edge_list.hpp"

namespace directed_mst_detail {
// Leftist heaps of edges, each named by its top edge, or -1 if empty. A key is kept as the excess over the one above
// it, so a change to the top key shifts the whole heap.
template <class Weight> struct Heaps {
  struct Node {
    Weight key;
    int32_t left = -1, right = -1, rank = 1;
  };
  std::vector<Node> nodes;

  int rank(int a) const { return a == -1 ? 0 : nodes[a].rank; }
  int meld(int a, int b) {
    if (a == -1 || b == -1) return std::max(a, b);
    if (nodes[b].key < nodes[a].key) std::swap(a, b);
    Node& top = nodes[a];
    nodes[b].key -= top.key;
    top.right = meld(top.right, b);
    if (rank(top.left) < rank(top.right)) std::swap(top.left, top.right);
    top.rank = rank(top.right) + 1;
    return a;
  }
  int without_top(int a) {
    int rest = meld(nodes[a].left, nodes[a].right);
    if (rest != -1) nodes[rest].key += nodes[a].key;
    return rest;
  }
};
}  // namespace directed_mst_detail

template <class Edge = std::tuple<int, int, long long>>
auto directed_mst(int n, const std::vector<Edge>& edges, int root) {
  assert(0 <= root && root < n);
  auto triples = edge_triples(edges);
  using Weight = decltype(std::get<2>(triples[0]) + 0LL);
  using Result = std::optional<std::pair<Weight, std::vector<int>>>;
  // A node is a vertex, or a cycle of nodes. It has a heap of the edges that enter it.
  directed_mst_detail::Heaps<Weight> heaps;
  heaps.nodes.resize(triples.size());
  std::vector<int> entering(2 * n, -1), cycle_of(2 * n, -1), leader(2 * n), chosen(2 * n, -1), walked_from(2 * n, -1);
  std::iota(leader.begin(), leader.end(), 0);
  auto find = [&](int v) {
    while (leader[v] != v) v = leader[v] = leader[leader[v]];
    return v;
  };
  for (int e = 0; e < (int)triples.size(); ++e) {
    auto [from, to, weight] = triples[e];
    assert(0 <= from && from < n && 0 <= to && to < n);
    heaps.nodes[e].key = weight;
    entering[to] = heaps.meld(entering[to], e);
  }
  auto before = [&](int node) { return find(std::get<0>(triples[chosen[node]])); };
  auto absorb = [&](int cycle, int node) {
    cycle_of[node] = leader[node] = cycle;
    entering[cycle] = heaps.meld(entering[cycle], entering[node]);
  };
  int nodes = n;
  walked_from[root] = n;
  for (int start = 0; start < n; ++start)
    for (int node = start; walked_from[node] == -1;) {
      walked_from[node] = start;
      int& top = entering[node];
      while (top != -1 && find(std::get<0>(triples[top])) == node) top = heaps.without_top(top);
      if (top == -1) return Result();
      chosen[node] = top;
      heaps.nodes[top].key = 0;  // The other edges now cost only what they add.
      node = before(node);
      if (walked_from[node] != start) continue;
      for (int cycle = nodes++; node != cycle; node = before(node)) absorb(cycle, node);
    }
  // From the outermost cycle inwards, an entering edge replaces the choices of the nodes that hold its head.
  std::vector<int> parent_edge(n, -1);
  Weight total = 0;
  for (int node = nodes - 1; node >= 0; --node) {
    if (chosen[node] == -1) continue;
    auto [from, to, weight] = triples[chosen[node]];
    parent_edge[to] = chosen[node];
    total += weight;
    for (int inner = to; inner != node; inner = cycle_of[inner]) chosen[inner] = -1;
  }
  return Result({total, parent_edge});
}

template <class Graph> auto directed_mst(const Graph& graph, int root) {
  return directed_mst(std::size(graph), edge_triples(graph, true), root);
}
