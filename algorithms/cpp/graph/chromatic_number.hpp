// The fewest colours with which neighbours differ, for up to about 25 vertices.
// Also: graph_coloring, vertex_coloring
// Complexity: O(2^n n) time, O(2^n) memory
// Rare: yes
//
// chromatic_number(graph): directions are ignored, and there must be no loop. It counts modulo a random prime, and
//   is too large with a probability below 10^-6, whatever the graph.
//
// Example:
//   std::vector<std::vector<int>> graph = {{1, 2}, {0, 2}, {0, 1}, {}};
//   assert(chromatic_number(graph) == 3);
#pragma once
#include <cassert>
#include <chrono>
#include <cstdint>
#include <random>
#include <vector>

#include "adjacency.hpp"

namespace chromatic_number_detail {
inline uint32_t random_prime() {
  std::mt19937 engine(std::chrono::steady_clock::now().time_since_epoch().count());
  while (true) {
    uint32_t candidate = engine() | 1U << 31, divisor = 2;
    while (divisor < 1 << 16 && candidate % divisor != 0) ++divisor;
    if (divisor == 1 << 16) return candidate;
  }
}
}  // namespace chromatic_number_detail

template <class Graph> int chromatic_number(const Graph& graph) {
  static const uint32_t prime = chromatic_number_detail::random_prime();
  int n = std::size(graph);
  assert(n <= 30);
  std::vector<uint32_t> adjacent(n), independent(1 << n, 1), term(1 << n);
  for (int v = 0; v < n; ++v)
    for (const auto& edge : graph[v]) {
      assert(target_of_edge(edge) != v && "a loop cannot be coloured");
      adjacent[v] |= 1 << target_of_edge(edge);
      adjacent[target_of_edge(edge)] |= 1 << v;
    }
  // independent[set] counts its independent subsets. Inclusion and exclusion then count the covers by k of them.
  for (int v = 0; v < n; ++v)
    for (int set = 0; set < 1 << v; ++set)
      independent[set | 1 << v] = independent[set] + independent[set & ~adjacent[v]];
  for (int set = 0; set < 1 << n; ++set) term[set] = __builtin_parity(set) ? prime - 1 : 1;
  for (int k = 1; k < n; ++k) {
    uint64_t covers = 0;
    for (int set = 0; set < 1 << n; ++set) {
      term[set] = (uint64_t)term[set] * independent[set] % prime;
      covers += term[set];
    }
    if (covers % prime != 0) return k;
  }
  return n;
}
