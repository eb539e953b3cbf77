#include "small_graphs.hpp"

void run() {
  for (int round = 0; round < 200; ++round) {
    int n = draw(1, 12), root = draw(0, n - 1);
    SmallGraph graph = draw_graph(n, true);
    for (int more = n / 2; more > 0; --more) graph.add(draw(0, n - 1), draw(0, n - 1));
    auto found = dominator_tree(ArrayGraph(graph).lists, root);
    auto whole = graph.distances({root});
    std::vector<int> expected(n, -1);
    for (int cut = 0; cut < n; ++cut) {
      SmallGraph without = graph;
      without.weighted[cut].clear();
      auto distance = without.distances({root});
      for (int v = 0; v < n; ++v)
        if (whole[v] != graph.none && distance[v] == graph.none)
          if (expected[v] == -1 || whole[cut] > whole[expected[v]]) expected[v] = cut;
    }
    expected[root] = root;
    found.resize(n);
    CHECK(found == expected);
  }
}
