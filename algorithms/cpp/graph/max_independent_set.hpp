// A largest set of vertices with no edge between them, or with every edge, for up to 64 vertices.
// Also: maximum_independent_set, max_clique, maximum_clique, mis
// Complexity: O(1.39^n n), and usually far less
// Rare: yes
//
// max_independent_set(graph), max_clique(graph): its vertices, ascending. Directions and loops are ignored. The
//   vertices outside an independent set are a vertex cover.
//
// Example:
//   std::vector<std::vector<int>> graph = {{1}, {0, 2}, {1}};
//   assert(max_independent_set(graph) == std::vector<int>({0, 2}) && max_clique(graph).size() == 2);
#pragma once
#include <cassert>
#include <cstdint>
#include <vector>

#include "adjacency.hpp"

namespace max_independent_set_detail {
inline int count(uint64_t set) { return __builtin_popcountll(set); }

inline void search(const std::vector<uint64_t>& adjacent, uint64_t left, uint64_t taken, uint64_t& best) {
  if (count(left | taken) <= count(best)) return;
  int pivot = -1, highest = -1;
  for (int v = 0; v < (int)adjacent.size(); ++v) {
    if (!(left >> v & 1)) continue;
    int degree = count(adjacent[v] & left);
    // Taking a vertex with at most one neighbour is never wrong.
    if (degree <= 1) return search(adjacent, left & ~adjacent[v] & ~(1ULL << v), taken | 1ULL << v, best);
    if (degree <= highest) continue;
    pivot = v;
    highest = degree;
  }
  if (pivot == -1) {
    best = taken;
    return;
  }
  left &= ~(1ULL << pivot);
  search(adjacent, left & ~adjacent[pivot], taken | 1ULL << pivot, best);
  if (highest > 2) search(adjacent, left, taken, best);  // Otherwise only cycles are left, where any vertex will do.
}

template <class Graph> std::vector<int> solve(const Graph& graph, bool complement) {
  int n = std::size(graph);
  assert(n <= 64);
  std::vector<uint64_t> adjacent(n);
  for (int v = 0; v < n; ++v)
    for (const auto& edge : graph[v]) {
      adjacent[v] |= 1ULL << target_of_edge(edge);
      adjacent[target_of_edge(edge)] |= 1ULL << v;
    }
  for (int v = 0; v < n; ++v) adjacent[v] = (complement ? ~adjacent[v] : adjacent[v]) & ~(1ULL << v);
  uint64_t best = 0;
  search(adjacent, n == 64 ? ~0ULL : (1ULL << n) - 1, 0, best);
  std::vector<int> vertices;
  for (int v = 0; v < n; ++v)
    if (best >> v & 1) vertices.push_back(v);
  return vertices;
}
}  // namespace max_independent_set_detail

template <class Graph> std::vector<int> max_independent_set(const Graph& graph) {
  return max_independent_set_detail::solve(graph, false);
}

template <class Graph> std::vector<int> max_clique(const Graph& graph) {
  return max_independent_set_detail::solve(graph, true);
}
