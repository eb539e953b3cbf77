#include "small_graphs.hpp"

struct Road {
  long long u, v;
};
struct Toll {
  int u, v;
  double cost;
  Toll(int a, int b, double c) : u(a), v(b), cost(c) {}
};

void run() {
  for (int round = 0; round < 100; ++round) {
    SmallGraph graph = draw_graph(draw(0, 6), round % 2, -1e18, 1e18);
    auto expected = triples_of(graph), found = edge_triples(graph.weighted, graph.directed);
    CHECK(edge_triples(expected) == expected);
    for (auto& [a, b, weight] : expected)
      if (!graph.directed && a > b) std::swap(a, b);
    CHECK(std::is_permutation(found.begin(), found.end(), expected.begin(), expected.end()));
  }
  CHECK(edge_triples(std::vector<Road>{{3, 4}})[0] == std::tuple(3, 4, 1));
  CHECK(edge_triples(std::vector<Toll>{{3, 4, 0.5}})[0] == std::tuple(3, 4, 0.5));
  CHECK(edge_triples(std::vector<std::pair<long long, long long>>{{3, 4}})[0] == std::tuple(3, 4, 1));
  CHECK(edge_triples(std::vector<std::tuple<int, int>>{{3, 4}})[0] == std::tuple(3, 4, 1));
  CHECK(edge_triples(std::vector<std::array<int, 2>>{{3, 4}})[0] == std::tuple(3, 4, 1));
  CHECK(edge_triples(std::vector<std::array<long long, 3>>{{3, 4, 5}})[0] == std::tuple(3, 4, 5));
}
