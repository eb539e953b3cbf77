// An order of a directed graph's vertices in which every edge points forward (Kahn).
// Also: toposort, topo_sort, tsort, dag, topo, kahn, topological_order
// Complexity: O(n + m), or O(n log n + m) for the smallest order
//
// topological_sort(graph, smallest = false): the order, with `smallest` the lexicographically first.
//   It has fewer than n vertices exactly if there is a cycle: those that a cycle reaches are left out.
//
// Example:
//   std::vector<std::vector<int>> graph = {{}, {0}, {}};
//   assert(topological_sort(graph, true) == std::vector<int>({1, 0, 2}));
#pragma once
#include <algorithm>
#include <functional>
#include <vector>

#include "adjacency.hpp"

template <class Graph> std::vector<int> topological_sort(const Graph& graph, bool smallest = false) {
  std::vector<int> indegree(std::size(graph)), ready, order;
  for (int v = 0; v < (int)indegree.size(); ++v)
    for (const auto& edge : graph[v]) ++indegree.at(target_of_edge(edge));
  for (int v = 0; v < (int)indegree.size(); ++v)
    if (indegree[v] == 0) ready.push_back(v);  // Ascending, so already a heap.
  while (!ready.empty()) {
    if (smallest) std::pop_heap(ready.begin(), ready.end(), std::greater<>());
    order.push_back(ready.back());
    ready.pop_back();
    for (const auto& edge : graph[order.back()]) {
      if (--indegree[target_of_edge(edge)] > 0) continue;
      ready.push_back(target_of_edge(edge));
      if (smallest) std::push_heap(ready.begin(), ready.end(), std::greater<>());
    }
  }
  return order;
}
