#include "small_graphs.hpp"

void check_weight_types() {
  std::vector<std::vector<std::pair<int, unsigned long long>>> natural = {{{1, 5}}, {{2, 0}}, {}};
  CHECK(floyd_warshall(natural)[0][2] == 5);
  // The cycle weighs nothing, but rounding makes it negative.
  std::vector<std::vector<std::pair<int, double>>> real = {{{1, -0.1}}, {{2, -0.2}}, {{0, 0.3}}};
  CHECK(std::abs(floyd_warshall(real)[0][2] + 0.3) < 1e-12);
  int matrix[3][3] = {{0, 2000000000, -1}, {-1, 0, 2000000000}, {-1, -1, -1}};
  auto distance = floyd_warshall(matrix, -1);
  CHECK(distance[0][2] == 4000000000 && distance[2][0] == -1 && distance[2][2] == 0);
}

void run() {
  check_weight_types();
  for (int round = 0; round < 400; ++round) {
    SmallGraph graph = draw_graph(draw(0, 8), true, -draw(0, 4), 6);
    auto distance = floyd_warshall(graph.weighted);
    for (int v = 0; v < graph.n; ++v) CHECK(distance[v] == graph.distances({v}));
  }
  SmallGraph complete(30, false);
  for (int a = 0; a < 30; ++a)
    for (int b = 0; b < a; ++b) complete.add(a, b, -1e17);
  for (const auto& row : floyd_warshall(complete.weighted)) CHECK(row == std::vector<long long>(30, LLONG_MIN));
}
