// A walk that uses every edge of a directed or undirected graph exactly once (Hierholzer).
// Also: euler_walk, euler_path, euler_circuit, eulerian_cycle, hierholzer, eulerian_path, eulerian_circuit
// Complexity: O(n + m)
//
// eulerian_trail(n, edges, directed, start = -1): an EulerianTrail from `start`, or from anywhere for -1;
//   nullopt if there is none. It is closed whenever a closed one exists. Needs n >= 1.
// eulerian_trail(graph, directed, start = -1): the same for adjacency lists, with edges as in edge_triples.
// EulerianTrail: m + 1 vertices and m edges. The edge of index edges[i] leads from vertices[i] to the next.
//
// Example:
//   auto trail = eulerian_trail(3, {{1, 2}, {0, 1}}, true);
//   assert(trail->vertices == std::vector<int>({0, 1, 2}) && trail->edges == std::vector<int>({1, 0}));
#pragma once
#include <algorithm>
#include <cassert>
#include <optional>
#include <utility>
#include <vector>

#include "adjacency.hpp"
#include "edge_list.hpp"
#include "unseen_edges.hpp"

struct EulerianTrail {
  std::vector<int> vertices, edges;
};

template <class Edge = std::pair<int, int>>
std::optional<EulerianTrail> eulerian_trail(int n, const std::vector<Edge>& edges, bool directed, int start = -1) {
  assert(n >= 1 && -1 <= start && start < n);
  auto triples = edge_triples(edges);
  UnseenEdges unseen(n, triples, directed);
  std::vector<int> surplus(n), used(edges.size());
  for (auto [from, to, weight] : triples) {
    surplus[from] = directed ? surplus[from] + 1 : 1 - surplus[from];
    surplus[to] = directed ? surplus[to] - 1 : 1 - surplus[to];
  }
  int highest = std::max_element(surplus.begin(), surplus.end()) - surplus.begin();
  bool closed = surplus[highest] == 0;
  if (start == -1) start = closed && !edges.empty() ? std::get<0>(triples[0]) : highest;
  if (!closed && (surplus[start] != 1 || std::count(surplus.begin(), surplus.end(), 0) != n - 2)) return std::nullopt;
  EulerianTrail trail;
  std::vector<std::pair<int, int>> stack = {{start, -1}};
  while (!stack.empty()) {
    auto [v, arrival] = stack.back();
    if (!unseen.empty(v)) {
      auto [to, e] = unseen.take(v);
      if (!used[e]) stack.emplace_back(to, e);
      used[e] = true;
    } else {
      trail.vertices.push_back(v);
      if (arrival != -1) trail.edges.push_back(arrival);
      stack.pop_back();
    }
  }
  if (trail.edges.size() < edges.size()) return std::nullopt;
  std::reverse(trail.vertices.begin(), trail.vertices.end());
  std::reverse(trail.edges.begin(), trail.edges.end());
  return trail;
}

template <class Graph, class = DistanceInGraph<Graph>>
std::optional<EulerianTrail> eulerian_trail(const Graph& graph, bool directed, int start = -1) {
  return eulerian_trail(std::size(graph), edge_triples(graph, directed), directed, start);
}
