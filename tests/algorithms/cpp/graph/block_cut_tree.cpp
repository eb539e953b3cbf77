#include "small_graphs.hpp"

SmallGraph as_forest(const std::vector<std::vector<int>>& lists) {
  SmallGraph forest(lists.size(), false);
  for (int v = 0; v < forest.n; ++v)
    for (int to : lists[v]) {
      CHECK(std::count(lists[to].begin(), lists[to].end(), v) == 1);
      if (v > to) continue;
      CHECK(!forest.reaches(v, to));
      forest.add(v, to);
    }
  return forest;
}

void run() {
  for (int round = 0; round < 150; ++round) {
    SmallGraph graph = draw_graph(draw(2, 7), false);
    int m = graph.edges.size(), everything = (1 << m) - 1, a = draw(0, graph.n - 1), b = draw(0, graph.n - 1);
    auto [lists, node] = bridge_forest(graph.weighted);
    auto blocks = as_forest(block_cut_forest(LowLink(graph.n, graph.edges))).tree_path(a, b);
    auto crossed = as_forest(lists).tree_path(node[a], node[b]);
    CHECK(blocks.empty() != graph.reaches(a, b) && crossed.empty() == blocks.empty());
    if (blocks.empty()) continue;
    int bridges = 0;
    for (int e = 0; e < m; ++e) bridges += !connects(graph, everything - (1 << e), {a, b});
    CHECK((int)crossed.size() == bridges + 1);
    for (int v = 0; v < graph.n; ++v) {
      int kept = 0;
      for (int e = 0; e < m; ++e) kept |= (graph.edges[e].first != v && graph.edges[e].second != v) << e;
      if (v != a && v != b) CHECK(std::count(blocks.begin(), blocks.end(), v) == !connects(graph, kept, {a, b}));
    }
  }
  CHECK(block_cut_forest(LowLink(3, {{1, 2}}))[0].empty());
}
