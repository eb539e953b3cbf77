// The lightest set of directed edges by which a root reaches every vertex (Chu-Liu and Edmonds).
// Also: directedmst, arborescence, minimum_arborescence, chu_liu
// Complexity: O(n + m log^2 m)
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
#include <cassert>
#include <functional>
#include <numeric>
#include <optional>
#include <queue>
#include <tuple>
#include <utility>
#include <vector>

#include "edge_list.hpp"

template <class Edge = std::tuple<int, int, long long>>
auto directed_mst(int n, const std::vector<Edge>& edges, int root) {
  assert(0 <= root && root < n);
  auto triples = edge_triples(edges);
  using Weight = decltype(std::get<2>(triples[0]) + 0LL);
  using Result = std::optional<std::pair<Weight, std::vector<int>>>;
  using Item = std::pair<Weight, int>;
  // A node is a vertex, or a cycle of nodes. An edge in its heap has the reduced weight key - paid[node].
  std::vector<std::priority_queue<Item, std::vector<Item>, std::greater<>>> entering(2 * n);
  std::vector<Weight> paid(2 * n);
  std::vector<int> cycle_of(2 * n, -1), leader(2 * n), chosen(2 * n, -1), walked_from(2 * n, -1);
  std::iota(leader.begin(), leader.end(), 0);
  auto find = [&](int v) {
    while (leader[v] != v) v = leader[v] = leader[leader[v]];
    return v;
  };
  for (int e = 0; e < (int)triples.size(); ++e) {
    auto [from, to, weight] = triples[e];
    assert(0 <= from && from < n && 0 <= to && to < n);
    entering[to].emplace(weight, e);
  }
  auto before = [&](int node) { return find(std::get<0>(triples[chosen[node]])); };
  auto absorb = [&](int cycle, int node) {
    cycle_of[node] = leader[node] = cycle;
    if (entering[cycle].size() < entering[node].size()) {
      entering[cycle].swap(entering[node]);
      std::swap(paid[cycle], paid[node]);
    }
    for (auto& heap = entering[node]; !heap.empty(); heap.pop())
      entering[cycle].emplace(heap.top().first - paid[node] + paid[cycle], heap.top().second);
  };
  int nodes = n;
  walked_from[root] = n;
  for (int start = 0; start < n; ++start)
    for (int node = start; walked_from[node] == -1;) {
      walked_from[node] = start;
      auto& heap = entering[node];
      while (!heap.empty() && find(std::get<0>(triples[heap.top().second])) == node) heap.pop();
      if (heap.empty()) return Result();
      std::tie(paid[node], chosen[node]) = heap.top();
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
