#include "graph/csr.hpp"
#include "small_graphs.hpp"

void run() {
  for (int round = 0; round < 300; ++round) {
    SmallGraph graph = draw_graph(draw(1, 9), round % 2, 0, round % 3 ? 3 : 1e17);
    auto sources = draw_vector<int>(draw(0, 3), 0, graph.n - 1);
    graph.check_paths(dijkstra(graph.weighted, sources), sources);
  }
  std::vector<std::tuple<int, int, int32_t>> heavy = {{0, 1, INT32_MAX}, {1, 2, INT32_MAX}};
  CHECK(dijkstra(csr_graph(3, heavy, true), 0).distance[2] == 2LL * INT32_MAX);
  std::vector<std::vector<std::pair<int, unsigned long long>>> natural = {{{1, 0}}, {}};
  CHECK(dijkstra(natural, 0).path_to(1).size() == 2);
  std::vector<std::vector<std::pair<int, double>>> real = {{{1, 0.25}}, {}};
  CHECK(dijkstra(real, 0).distance[1] == 0.25);
}
