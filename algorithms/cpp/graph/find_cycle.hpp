// One simple cycle of a directed or undirected graph.
// Also: cycle_detection, has_cycle
// Complexity: O(n + m)
//
// find_cycle(n, edges, directed): a GraphCycle, empty if there is none. Loops and parallel edges count.
// find_cycle(graph, directed): the same for adjacency lists, with edges as in edge_triples.
// GraphCycle: vertices and edges, equally many. The edge of index edges[i] leads from vertices[i] to the next.
//
// Example:
//   assert(find_cycle(3, {{0, 1}, {1, 2}, {0, 2}}, true).edges.empty());
//   assert(find_cycle(3, {{0, 1}, {1, 2}, {0, 2}}, false).vertices == std::vector<int>({0, 1, 2}));
#pragma once
#include <algorithm>
#include <utility>
#include <vector>

#include "edge_list.hpp"
#include "unseen_edges.hpp"

struct GraphCycle {
  std::vector<int> vertices, edges;
};

template <class Edge = std::pair<int, int>>
GraphCycle find_cycle(int n, const std::vector<Edge>& edges, bool directed) {
  UnseenEdges unseen(n, edges, directed);
  std::vector<int> on_path(n), path, taken;
  for (int root = 0; root < n; ++root) {
    path.assign(1, root);
    taken.assign(1, -1);  // taken[i] leads to path[i].
    while (!path.empty()) {
      int v = path.back();
      on_path[v] = !unseen.empty(v);
      if (!on_path[v]) {
        path.pop_back();
        taken.pop_back();
        continue;
      }
      auto [to, e] = unseen.take(v);
      if (!directed && e == taken.back()) continue;
      taken.push_back(e);
      if (on_path[to]) {
        auto first = std::find(path.begin(), path.end(), to);
        return {std::vector<int>(first, path.end()), std::vector<int>(taken.end() - (path.end() - first), taken.end())};
      }
      path.push_back(to);
    }
  }
  return {};
}

template <class Graph> GraphCycle find_cycle(const Graph& graph, bool directed) {
  return find_cycle(std::size(graph), edge_triples(graph, directed), directed);
}
