// How many cycles of four edges go through each edge of an undirected graph.
// Also: counting_c4, count_4_cycles, quadrilaterals
// Complexity: O(n + m sqrt m)
// Rare: yes
//
// count_four_cycles(n, edges): for each edge, the cycles on four different vertices that use it. Parallel edges
//   make different cycles. The whole graph has a quarter of the sum.
// count_four_cycles(graph): the same for adjacency lists, with edges as in edge_triples.
//
// Example:
//   assert(count_four_cycles(4, {{0, 1}, {1, 2}, {2, 3}, {3, 0}, {0, 2}}) == std::vector<long long>({1, 1, 1, 1, 0}));
#pragma once
#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "csr.hpp"
#include "edge_list.hpp"

template <class Edge = std::pair<int, int>>
std::vector<long long> count_four_cycles(int n, const std::vector<Edge>& edges) {
  std::map<std::pair<int, int>, int> index_of;
  std::vector<std::pair<int, int>> distinct;
  std::vector<int> merged_into;
  for (auto [a, b, weight] : edge_triples(edges)) {
    auto [place, is_new] = index_of.try_emplace(std::minmax(a, b), distinct.size());
    if (is_new) distinct.push_back(place->first);
    merged_into.push_back(place->second);
  }
  std::vector<long long> copies(distinct.size()), cycles(distinct.size()), paths_to(n), counts;
  for (int e : merged_into) ++copies[e];
  auto graph = csr_incidence(n, distinct, false);
  auto rank = [&](int v) { return std::pair(graph[v].size(), v); };
  // A cycle is two paths of two edges, from its vertex of the highest rank to the opposite one.
  for (int top = 0; top < n; ++top) {
    auto each_path = [&](auto visit) {
      for (auto [middle, e] : graph[top])
        if (rank(middle) < rank(top))
          for (auto [end, f] : graph[middle])
            if (end != middle && rank(end) < rank(top)) visit(end, e, f);
    };
    each_path([&](int end, int e, int f) { paths_to[end] += copies[e] * copies[f]; });
    each_path([&](int end, int e, int f) {
      long long others = paths_to[end] - copies[e] * copies[f];
      cycles[e] += others * copies[f];
      cycles[f] += others * copies[e];
    });
    each_path([&](int end, int, int) { paths_to[end] = 0; });
  }
  for (int e : merged_into) counts.push_back(cycles[e]);
  return counts;
}

template <class Graph> std::vector<long long> count_four_cycles(const Graph& graph) {
  return count_four_cycles(std::size(graph), edge_triples(graph, false));
}
