#include "small_graphs.hpp"

void run() {
  for (int round = 0; round < 150; ++round) {
    SmallGraph graph = draw_graph(draw(0, 8), true), grown(graph.n, true);
    int m = graph.edges.size();
    std::vector<int> expected(m, m);
    for (int t = 0; t < m; ++t) {
      grown.add(graph.edges[t].first, graph.edges[t].second);
      for (int e = 0; e <= t; ++e)
        if (expected[e] == m && grown.reaches(graph.edges[e].second, graph.edges[e].first)) expected[e] = t;
    }
    CHECK(incremental_scc(graph.n, graph.edges) == expected);
  }
}
