// Shortest paths by number of edges (breadth-first search).
// Also: breadth_first_search, unweighted_shortest_path, multi_source_bfs
// Complexity: O(n + m)
//
// breadth_first_search(graph, source): weights are ignored. The source is a vertex or a vector of them.
//   The result has distance[v], parent[v], reached(v) and path_to(v).
//
// Example:
//   std::vector<std::vector<int>> graph = {{1}, {2}, {0}, {0}};
//   auto paths = breadth_first_search(graph, 0);
//   assert(paths.distance[2] == 2 && !paths.reached(3));
#pragma once
#include <vector>

#include "adjacency.hpp"
#include "shortest_paths.hpp"

template <class Graph, class Vertex = int>
ShortestPaths<int> breadth_first_search(const Graph& graph, const std::vector<Vertex>& sources) {
  std::vector<int> queue(sources.begin(), sources.end());
  ShortestPaths<int> paths(std::size(graph), queue);
  for (int i = 0; i < (int)queue.size(); ++i)
    for (const auto& edge : graph[queue[i]]) {
      int v = queue[i], to = target_of_edge(edge);
      if (paths.reached(to)) continue;
      paths.distance[to] = paths.distance[v] + 1;
      paths.parent[to] = v;
      queue.push_back(to);
    }
  return paths;
}

template <class Graph> ShortestPaths<int> breadth_first_search(const Graph& graph, int source) {
  return breadth_first_search(graph, std::vector{source});
}
