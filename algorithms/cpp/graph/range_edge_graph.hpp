// A graph with edges from every vertex of one range to every vertex of another.
// Also: range_edges, segment_tree_graph, interval_edges
// Complexity: O(n) to build; a range edge adds one vertex and O(log n) edges
//
// RangeEdgeGraph<Weight = long long>(n): vertices 0..n-1, and helper vertices after them.
//   add_edge(from, to, weight): one directed edge.
//   add_range_edge(from_l, from_r, to_l, to_r, weight): from all of [from_l, from_r) to all of [to_l, to_r).
//   graph: the adjacency lists, for dijkstra, strongly_connected_components and the like. Among the first n
//     vertices, distances and reachability are those of the edges added.
//
// Example:
//   RangeEdgeGraph roads(4);
//   roads.add_range_edge(0, 1, 1, 4, 7);
//   assert(roads.graph.size() == 13 && roads.graph[0].back().second == 7);
#pragma once
#include <cassert>
#include <utility>
#include <vector>

template <class Weight = long long> class RangeEdgeGraph {
 public:
  std::vector<std::vector<std::pair<int, Weight>>> graph;

  explicit RangeEdgeGraph(int vertices) : graph(3 * vertices), n(vertices) {
    for (int node = 2; node < 2 * n; ++node) {
      graph[spreading(node / 2)].emplace_back(spreading(node), 0);
      graph[gathering(node)].emplace_back(gathering(node / 2), 0);
    }
  }
  void add_edge(int from, int to, Weight weight) {
    assert(0 <= from && from < n && 0 <= to && to < n);
    graph[from].emplace_back(to, weight);
  }
  void add_range_edge(int from_l, int from_r, int to_l, int to_r, Weight weight) {
    int hub = graph.size();
    graph.emplace_back();
    cover(from_l, from_r, [&](int node) { graph[gathering(node)].emplace_back(hub, weight); });
    cover(to_l, to_r, [&](int node) { graph[hub].emplace_back(spreading(node), 0); });
  }

 private:
  int n;

  // Two segment trees share the real vertices as leaves. Edges lead down in one, and up in the other.
  int spreading(int node) const { return node >= n ? node - n : n + node; }
  int gathering(int node) const { return node >= n ? node - n : 2 * n + node; }
  template <class Visit> void cover(int l, int r, Visit visit) const {
    assert(0 <= l && l <= r && r <= n);
    for (int low = l + n, high = r + n; low < high; low /= 2, high /= 2) {
      if (low % 2) visit(low++);
      if (high % 2) visit(--high);
    }
  }
};
