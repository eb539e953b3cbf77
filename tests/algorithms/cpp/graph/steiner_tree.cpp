#include "small_graphs.hpp"

void run() {
  for (int round = 0; round < 150; ++round) {
    SmallGraph graph = draw_graph(draw(1, 5), false, 0, round % 2 ? 2 : 1e15);
    auto terminals = draw_vector<int>(draw(0, 4), 0, graph.n - 1);
    long long best = graph.none;
    for (int mask = 0; mask < 1 << graph.edges.size(); ++mask) {
      long long total = 0;
      for (int e = 0; e < (int)graph.edges.size(); ++e) total += (mask >> e & 1) * graph.weights[e];
      if (total < best && connects(graph, mask, terminals)) best = total;
    }
    auto tree = steiner_tree(graph.n, triples_of(graph), terminals);
    CHECK(!tree == (best == graph.none));
    if (!tree) continue;
    long long mask = 0, total = 0;
    for (int e : tree->second) mask ^= 1 << e, total += graph.weights[e];
    CHECK(tree->first == best && total == best && connects(graph, mask, terminals));
    CHECK(steiner_tree(ArrayGraph(graph).lists, terminals)->first == best);
  }
}
