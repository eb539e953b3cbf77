#include "small_graphs.hpp"

void run() {
  // The cycle weighs nothing, but rounding makes it negative.
  std::vector<std::vector<std::pair<int, double>>> real = {{{1, -0.1}}, {{2, -0.2}}, {{0, 0.3}}};
  CHECK(std::abs(bellman_ford(real, 0).distance[2] + 0.3) < 1e-12);
  real[2][0].second = 0.2999;
  CHECK(bellman_ford(real, 0).distance[2] == ShortestPaths<double>::unbounded);
  for (int round = 0; round < 600; ++round) {
    SmallGraph graph = draw_graph(draw(1, 9), true, -draw(0, 4), 6);
    auto sources = draw_vector<int>(draw(0, 3), 0, graph.n - 1);
    graph.check_paths(bellman_ford(graph.weighted, sources), sources);
  }
  SmallGraph cycle(50, true);
  for (int v = 0; v < 50; ++v) cycle.add(v, (v + 1) % 50, -1e17);
  CHECK(bellman_ford(cycle.weighted, 0).distance == std::vector<long long>(50, LLONG_MIN));
}
