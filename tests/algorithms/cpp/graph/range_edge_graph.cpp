#include "graph/dijkstra.hpp"
#include "small_graphs.hpp"

void run() {
  for (int round = 0; round < 200; ++round) {
    int n = draw(1, 13);
    RangeEdgeGraph ranges(n);
    SmallGraph plain(n, true);
    for (int count = draw(0, 5); count > 0; --count) {
      int a = draw(0, n), b = draw(a, n), c = draw(0, n), d = draw(c, n);
      long long weight = draw(0, 1e12);
      ranges.add_range_edge(a, b, c, d, weight);
      for (int from = a; from < b; ++from)
        for (int to = c; to < d; ++to) plain.add(from, to, weight);
      ranges.add_edge(a % n, d % n, weight), plain.add(a % n, d % n, weight);
    }
    int source = draw(0, n - 1);
    auto distance = dijkstra(ranges.graph, source).distance;
    distance.resize(n);
    CHECK(distance == plain.distances({source}));
  }
}
