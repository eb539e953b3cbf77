// Shortest paths with negative weights, and the vertices behind negative cycles (Bellman-Ford).
// Also: spfa, difference_constraints, bellmanford, negative_weights
// Complexity: O(n m), and usually far less
//
// bellman_ford(graph, source): graph[v] lists (to, weight). The source is a vertex or a vector of them.
//   The result has distance[v], parent[v], reached(v) and path_to(v). Where a negative cycle makes paths as
//   short as one likes, the distance is the result's `unbounded`. n * |weight| must fit in 64 bits. With real
//   weights, a gain as small as a rounding error counts as none.
//
// Example:
//   std::vector<std::vector<std::pair<int, int>>> graph = {{{1, -4}}, {{2, 1}}, {{2, -1}}};
//   auto paths = bellman_ford(graph, 0);
//   assert(paths.distance[1] == -4 && paths.distance[2] == paths.unbounded);
#pragma once
#include <cassert>
#include <cmath>
#include <limits>
#include <queue>
#include <type_traits>
#include <vector>

#include "adjacency.hpp"
#include "shortest_paths.hpp"

template <class Graph, class Vertex = int> auto bellman_ford(const Graph& graph, const std::vector<Vertex>& sources) {
  using Distance = DistanceInGraph<Graph>;
  int n = std::size(graph);
  ShortestPaths<Distance> paths(n, std::vector<int>(sources.begin(), sources.end()));
  std::vector<int> steps(n), queued(n);
  std::queue<int> queue;
  for (int source : sources) {
    queue.push(source);
    queued[source] = true;
  }
  for (; !queue.empty(); queue.pop()) {
    int v = queue.front();
    queued[v] = false;
    // A walk of n edges repeats a vertex, and was only taken because that made it shorter.
    if (steps[v] >= n) paths.distance[v] = paths.unbounded;
    Distance length = paths.distance[v];
    int walked = steps[v];
    for (const auto& edge : graph[v]) {
      auto [to, weight] = unpack_edge(edge);
      assert(0 <= to && to < n && "edges are (to, weight), with `to` in [0, n)");
      Distance reach = length == paths.unbounded ? length : length + weight, error = 0;
      if constexpr (std::is_floating_point_v<Distance>)
        error = 64 * std::numeric_limits<Distance>::epsilon() * std::fmax(std::abs(length), std::abs(reach));
      if (reach + error >= paths.distance[to]) continue;
      paths.distance[to] = reach;
      paths.parent[to] = v;
      steps[to] = walked + 1;
      if (!queued[to]) queue.push(to);
      queued[to] = true;
    }
  }
  return paths;
}

template <class Graph> auto bellman_ford(const Graph& graph, int source) {
  return bellman_ford(graph, std::vector{source});
}
