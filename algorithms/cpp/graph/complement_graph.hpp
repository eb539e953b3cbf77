// Components and distances in the graph of all the edges that a given graph lacks.
// Also: complement_bfs, complement_components
// Complexity: O(n + m) for the m edges that are given
// Rare: yes
//
// complement_components(graph): has count, id[v] and groups(). Each edge is listed from both ends.
// complement_distances(graph, source): the number of edges from the source to each vertex, or -1.
//
// Example:
//   std::vector<std::vector<int>> graph = {{1}, {0, 2}, {1}};
//   assert(complement_components(graph).count == 2 && complement_distances(graph, 0) == std::vector<int>({0, -1, 1}));
#pragma once
#include <cassert>
#include <numeric>
#include <utility>
#include <vector>

#include "adjacency.hpp"
#include "vertex_partition.hpp"

namespace complement_graph_detail {
// A breadth-first search from the last unseen vertex. Each vertex that stays unseen is paid for by a given edge.
template <class Graph, class Reach>
void search(const Graph& graph, std::vector<int>& unseen, std::vector<int>& blocked_by, Reach reach) {
  std::vector<int> queue = {unseen.back()};
  unseen.pop_back();
  for (int i = 0; i < (int)queue.size(); ++i) {
    int v = queue[i], kept = 0;
    for (const auto& edge : graph[v]) blocked_by[target_of_edge(edge)] = v;
    for (int to : unseen) {
      if (blocked_by[to] == v) {
        unseen[kept++] = to;
      } else {
        reach(v, to);
        queue.push_back(to);
      }
    }
    unseen.resize(kept);
  }
}
}  // namespace complement_graph_detail

template <class Graph> GraphComponents complement_components(const Graph& graph) {
  int n = std::size(graph);
  std::vector<int> unseen(n), blocked_by(n, -1);
  std::iota(unseen.begin(), unseen.end(), 0);
  GraphComponents parts{0, std::vector<int>(n)};
  while (!unseen.empty()) {
    parts.id[unseen.back()] = parts.count++;
    complement_graph_detail::search(graph, unseen, blocked_by, [&](int v, int to) { parts.id[to] = parts.id[v]; });
  }
  return parts;
}

template <class Graph> std::vector<int> complement_distances(const Graph& graph, int source) {
  int n = std::size(graph);
  assert(0 <= source && source < n);
  std::vector<int> unseen(n), blocked_by(n, -1), distance(n, -1);
  std::iota(unseen.begin(), unseen.end(), 0);
  std::swap(unseen[source], unseen.back());
  distance[source] = 0;
  complement_graph_detail::search(graph, unseen, blocked_by, [&](int v, int to) { distance[to] = distance[v] + 1; });
  return distance;
}
