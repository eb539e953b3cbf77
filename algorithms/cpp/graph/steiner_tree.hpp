// The lightest set of edges that connects a few given vertices (Dreyfus-Wagner).
// Also: minimum_steiner_tree, dreyfus_wagner
// Complexity: O(3^k n + 2^k m log m) for k terminals
// Rare: yes
//
// steiner_tree(n, edges, terminals): for undirected edges (a, b, weight >= 0), the pair of the total weight (in 64
//   bits for integers) and the chosen edges' indices; nullopt if the terminals cannot be connected.
// steiner_tree(graph, terminals): the same for adjacency lists, with edges as in edge_triples.
//
// Example:
//   auto tree = steiner_tree(4, {{0, 3, 1}, {1, 3, 1}, {2, 3, 1}, {0, 1, 3}}, {0, 1, 2});
//   assert(tree->first == 3 && tree->second.size() == 3);
#pragma once
#include <cassert>
#include <functional>
#include <limits>
#include <optional>
#include <queue>
#include <tuple>
#include <utility>
#include <vector>

#include "../data_structure/dsu.hpp"
#include "csr.hpp"
#include "edge_list.hpp"

template <class Edge = std::tuple<int, int, long long>, class Vertex = int>
auto steiner_tree(int n, const std::vector<Edge>& edges, const std::vector<Vertex>& terminals) {
  auto triples = edge_triples(edges);
  auto graph = csr_incidence(n, triples, false);
  using Weight = decltype(std::get<2>(triples[0]) + 0LL);
  using Result = std::optional<std::pair<Weight, std::vector<int>>>;
  if (terminals.empty()) return Result(std::in_place);
  // best[set][v] connects v with those terminals: by an edge to v, or by joining at v a part and the rest.
  constexpr Weight none = std::numeric_limits<Weight>::max() / 2;
  struct Tree {
    Weight weight;
    int edge, part;
  };
  int k = terminals.size() - 1, root = terminals[k], everything = (1 << k) - 1;
  std::vector<std::vector<Tree>> best(1 << k, std::vector<Tree>(n, {none, -1, 0}));
  best[0][root].weight = 0;
  for (int i = 0; i < k; ++i) best[1 << i][terminals[i]].weight = 0;
  for (int set = 1; set <= everything; ++set) {
    std::vector<Tree>& row = best[set];
    for (int part = (set - 1) & set; part > set - part; part = (part - 1) & set)
      for (int v = 0; v < n; ++v) {
        Weight joined = best[part][v].weight + best[set - part][v].weight;
        if (joined < row[v].weight) row[v] = {joined, -1, part};
      }
    std::priority_queue<std::pair<Weight, int>, std::vector<std::pair<Weight, int>>, std::greater<>> heap;
    for (int v = 0; v < n; ++v) heap.emplace(row[v].weight, v);
    while (!heap.empty()) {
      auto [weight, v] = heap.top();
      heap.pop();
      if (weight > row[v].weight) continue;
      for (auto [to, e] : graph[v]) {
        Weight longer = weight + std::get<2>(triples[e]);
        assert(longer >= weight && "a weight is negative");
        if (longer >= row[to].weight) continue;
        row[to] = {longer, e, 0};
        heap.emplace(longer, to);
      }
    }
  }
  if (best[everything][root].weight == none) return Result();
  Dsu connected(n);  // Edges of weight 0 may come twice, or close a cycle.
  std::vector<int> chosen;
  std::vector<std::pair<int, int>> stack = {{everything, root}};
  while (!stack.empty()) {
    auto [set, v] = stack.back();
    stack.pop_back();
    auto [weight, e, part] = best[set][v];
    if (part) stack.insert(stack.end(), {{part, v}, {set - part, v}});
    if (e == -1) continue;
    int from = std::get<0>(triples[e]) + std::get<1>(triples[e]) - v;
    if (connected.merge(from, v)) chosen.push_back(e);
    stack.emplace_back(set, from);
  }
  return Result({best[everything][root].weight, chosen});
}

template <class Graph, class Vertex = int> auto steiner_tree(const Graph& graph, const std::vector<Vertex>& terminals) {
  return steiner_tree(std::size(graph), edge_triples(graph, false), terminals);
}
