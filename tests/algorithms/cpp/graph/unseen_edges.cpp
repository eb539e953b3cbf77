#include "small_graphs.hpp"

void run() {
  for (int round = 0; round < 100; ++round) {
    SmallGraph graph = draw_graph(draw(0, 8), round % 2);
    UnseenEdges unseen(graph.n, graph.edges, graph.directed);
    for (int v = 0; v < graph.n; ++v) {
      for (int expected : graph.lists[v]) {
        CHECK(!unseen.empty(v));
        auto [to, e] = unseen.take(v);
        CHECK(to == expected && graph.joins(e, v, to));
      }
      CHECK(unseen.empty(v));
    }
  }
}
