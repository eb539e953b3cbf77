// Lists the triangles, or all the cliques, of a sparse undirected graph.
// Also: triangles, enumerate_triangles, count_triangles, enumerate_cliques
// Complexity: O(n + m sqrt m) for the triangles; O(sqrt m) for each of up to n 2^sqrt(2 m) cliques
// Rare: yes
//
// for_each_triangle(graph, visit): calls visit(a, b, c) once for each triangle. Each edge is listed from both
//   ends. Loops and repeated edges are ignored.
// for_each_clique(graph, visit): likewise calls visit(vertices) for each clique that is not empty.
//
// Example:
//   std::vector<std::vector<int>> graph = {{1, 2}, {0, 2}, {0, 1}};
//   int triangles = 0, cliques = 0;
//   for_each_triangle(graph, [&](int, int, int) { ++triangles; });
//   for_each_clique(graph, [&](const std::vector<int>&) { ++cliques; });
//   assert(triangles == 1 && cliques == 7);
#pragma once
#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "adjacency.hpp"

namespace cliques_detail {
// Points each edge to its end of higher degree, so that at most sqrt(2 m) leave any vertex. The lists are sorted.
template <class Graph> std::vector<std::vector<int>> orient(const Graph& graph) {
  int n = std::size(graph);
  std::vector<int> degree(n);
  for (int v = 0; v < n; ++v) degree[v] = std::distance(std::begin(graph[v]), std::end(graph[v]));
  std::vector<std::vector<int>> later(n);
  for (int v = 0; v < n; ++v)
    for (const auto& edge : graph[v]) {
      int from = target_of_edge(edge);
      bool repeated = !later[from].empty() && later[from].back() == v;
      if (!repeated && std::pair(degree[from], from) < std::pair(degree[v], v)) later[from].push_back(v);
    }
  return later;
}
}  // namespace cliques_detail

template <class Graph, class Visit> void for_each_triangle(const Graph& graph, Visit visit) {
  std::vector<std::vector<int>> later = cliques_detail::orient(graph);
  std::vector<int> marked_by(later.size(), -1);
  for (int a = 0; a < (int)later.size(); ++a) {
    for (int c : later[a]) marked_by[c] = a;
    for (int b : later[a])
      for (int c : later[b])
        if (marked_by[c] == a) visit(a, b, c);
  }
}

template <class Graph, class Visit> void for_each_clique(const Graph& graph, Visit visit) {
  std::vector<std::vector<int>> later = cliques_detail::orient(graph);
  std::vector<int> clique;
  auto extend = [&](auto& self, int v, const std::vector<int>& candidates) -> void {
    clique.push_back(v);
    visit(std::as_const(clique));
    for (int to : candidates) {
      std::vector<int> common;
      std::set_intersection(candidates.begin(), candidates.end(), later[to].begin(), later[to].end(),
                            std::back_inserter(common));
      self(self, to, common);
    }
    clique.pop_back();
  };
  for (int v = 0; v < (int)later.size(); ++v) extend(extend, v, later[v]);
}
