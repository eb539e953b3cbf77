// The edges at each vertex, for a depth-first search to take one at a time.
// Also: forward_star, edge_cursor
// Complexity: O(n + m) to build, O(1) for an edge
// Rare: yes
//
// UnseenEdges(n, edges, directed): for edges as in edge_triples. An undirected edge is there at both of its ends.
//   empty(v): whether all the edges that leave v were taken.
//   take(v): removes the first of those, and returns the pair (neighbour, edge index).
//
// Example:
//   UnseenEdges unseen(2, std::vector<std::pair<int, int>>{{0, 1}}, false);
//   assert(unseen.take(1).first == 0 && unseen.empty(1) && !unseen.empty(0));
#pragma once
#include <cassert>
#include <cstdint>
#include <utility>
#include <vector>

#include "edge_list.hpp"

class UnseenEdges {
 public:
  template <class Edge>
  UnseenEdges(int n, const std::vector<Edge>& edges, bool directed) : first(n, -1), arcs(2 * edges.size()) {
    auto triples = edge_triples(edges);
    for (int e = (int)edges.size() - 1; e >= 0; --e) {
      auto [from, to, weight] = triples[e];
      assert(0 <= from && from < n && 0 <= to && to < n && "an edge starts with its two ends, in [0, n)");
      arcs[2 * e] = {to, std::exchange(first[from], 2 * e)};
      if (!directed) arcs[2 * e + 1] = {from, std::exchange(first[to], 2 * e + 1)};
    }
  }
  bool empty(int v) const { return first[v] == -1; }
  std::pair<int, int> take(int v) {
    int arc = std::exchange(first[v], arcs[first[v]].second);
    return {arcs[arc].first, arc / 2};
  }

 private:
  // The arcs that leave v are a linked list from first[v], and each is a pair (neighbour, next arc).
  std::vector<int32_t> first;
  std::vector<std::pair<int32_t, int32_t>> arcs;
};
