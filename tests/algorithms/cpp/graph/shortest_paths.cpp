#include "small_graphs.hpp"

void run() {
  for (int round = 0; round < 100; ++round) {
    SmallGraph graph = draw_graph(draw(1, 7), true, 0, 3);
    auto sources = draw_vector<int>(draw(0, 2), 0, graph.n - 1);
    ShortestPaths<long long> paths(graph.n, sources);
    for (int pass = 0; pass < graph.n; ++pass)
      for (int v = 0; v < graph.n; ++v)
        for (auto [to, weight] : graph.weighted[v])
          if (paths.reached(v) && paths.distance[v] + weight < paths.distance[to]) {
            paths.distance[to] = paths.distance[v] + weight;
            paths.parent[to] = v;
          }
    graph.check_paths(paths, sources);
  }
}
