// When each edge of a growing directed graph first lies on a cycle, offline.
// Also: offline_scc, scc_merge_times
// Complexity: O(n + m log m)
// Rare: yes
//
// incremental_scc(n, edges): for each edge (from, to), the least t for which it lies on a cycle of the edges
//   0..t, or m if it never does. Merging each edge's ends in a Dsu at its time gives the components at every time.
//
// Example:
//   assert(incremental_scc(3, {{0, 1}, {1, 2}, {1, 0}}) == std::vector<int>({2, 3, 2}));
#pragma once
#include <cassert>
#include <utility>
#include <vector>

#include "edge_list.hpp"
#include "scc.hpp"

template <class Edge = std::pair<int, int>> std::vector<int> incremental_scc(int n, const std::vector<Edge>& edges) {
  struct Arc {
    int from, to, index;
  };
  int m = edges.size();
  std::vector<int> times(m);
  // The arcs have their times in [l, r], and join `count` vertices that stand for the components before l.
  auto divide = [&](auto& self, int l, int r, int count, std::vector<Arc> arcs) -> void {
    if (l == r || arcs.empty()) {
      for (const Arc& arc : arcs) times[arc.index] = l;
      return;
    }
    int middle = (l + r) / 2, used = 0;
    std::vector<int> label(count, -1);
    for (Arc& arc : arcs)
      for (int* end : {&arc.from, &arc.to}) {
        if (label[*end] == -1) label[*end] = used++;
        *end = label[*end];
      }
    SccGraph graph(used);
    for (const Arc& arc : arcs)
      if (arc.index <= middle) graph.add_edge(arc.from, arc.to);
    std::vector<int> id = graph.components().id;
    std::vector<Arc> early, late;
    for (const Arc& arc : arcs) {
      if (arc.index <= middle && id[arc.from] == id[arc.to]) early.push_back(arc);
      else late.push_back({id[arc.from], id[arc.to], arc.index});
    }
    self(self, l, middle, used, std::move(early));
    self(self, middle + 1, r, used, std::move(late));
  };
  std::vector<Arc> arcs;
  for (auto [from, to, weight] : edge_triples(edges)) {
    assert(0 <= from && from < n && 0 <= to && to < n);
    arcs.push_back({from, to, (int)arcs.size()});
  }
  divide(divide, 0, m, n, std::move(arcs));
  return times;
}
