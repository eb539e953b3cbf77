// Shortest paths between all pairs, negative weights included (Floyd-Warshall).
// Also: warshall_floyd, apsp, all_pairs_shortest_paths, floyd, wf
// Complexity: O(n^3)
//
// floyd_warshall(graph): graph[v] lists (to, weight). Returns distance[from][to], in long long for integers:
//   the type's largest value without a path, and its lowest where a negative cycle makes paths as short as
//   one likes. 2 n * |weight| must fit. With real weights, a gain as small as a rounding error counts as none.
// floyd_warshall(matrix, absent): the same for matrix[from][to] of weights. The value `absent` stands for no
//   edge there, and for no path in the result.
//
// Example:
//   std::vector<std::vector<std::pair<int, int>>> graph = {{{1, 5}}, {{2, -2}}, {}};
//   auto distance = floyd_warshall(graph);
//   assert(distance[0][2] == 3 && distance[2][0] == std::numeric_limits<long long>::max());
#pragma once
#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>
#include <type_traits>
#include <utility>
#include <vector>

#include "adjacency.hpp"

template <class Graph> auto floyd_warshall(const Graph& graph) {
  using Distance = DistanceInGraph<Graph>;
  using Limits = std::numeric_limits<Distance>;
  constexpr Distance unreachable = Limits::max(), unbounded = Limits::is_signed ? Limits::lowest() : unreachable - 1;
  int n = std::size(graph);
  std::vector<std::vector<Distance>> distance(n, std::vector<Distance>(n, unreachable));
  [[maybe_unused]] bool is_matrix = n > 1 && std::is_arithmetic_v<std::decay_t<decltype(*std::begin(graph[0]))>>;
  for (int v = 0; v < n; ++v) {
    distance[v][v] = 0;
    int listed = 0;
    for (const auto& edge : graph[v]) {
      auto [to, weight] = unpack_edge(edge);
      assert(0 <= to && to < n && "edges are (to, weight), and a matrix needs floyd_warshall(matrix, absent)");
      distance[v][to] = std::min<Distance>(distance[v][to], weight);
      if (listed++ == v && to != 0) is_matrix = false;
    }
    if (listed != n) is_matrix = false;
  }
  assert(!is_matrix && "a matrix needs floyd_warshall(matrix, absent)");
  for (int via = 0; via < n; ++via) {
    const auto& onward = distance[via];
    for (auto& row : distance) {
      Distance head = row[via], error = 0;
      if (head == unreachable) continue;
      if constexpr (std::is_floating_point_v<Distance>) error = 64 * Limits::epsilon() * std::abs(head);
      bool endless = head == unbounded || onward[via] < (Distance)0;
      for (int to = 0; to < n; ++to) {
        if (onward[to] == unreachable) continue;
        if (endless || onward[to] == unbounded) row[to] = unbounded;
        else row[to] = head + onward[to] + error < row[to] ? head + onward[to] : row[to];
      }
    }
  }
  return distance;
}

template <class Matrix, class Weight> auto floyd_warshall(const Matrix& matrix, Weight absent) {
  using Cell = std::decay_t<decltype(matrix[0][0])>;
  int n = std::size(matrix);
  std::vector<std::vector<std::pair<int, Cell>>> graph(n);
  for (int from = 0; from < n; ++from)
    for (int to = 0; to < n; ++to)
      if (matrix[from][to] != (Cell)absent) graph[from].emplace_back(to, matrix[from][to]);
  auto distance = floyd_warshall(graph);
  for (auto& row : distance)
    for (auto& length : row)
      if (length == std::numeric_limits<decltype(Cell() + 0LL)>::max()) length = absent;
  return distance;
}
