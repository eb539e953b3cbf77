#include "small_graphs.hpp"

void run() {
  for (int round = 0; round < 100; ++round) {
    SmallGraph graph = draw_graph(draw(1, 7), false);
    for (int more = draw(0, 15); more > 0; --more) graph.add(draw(0, graph.n - 1), draw(0, graph.n - 1));
    std::vector<int> cliques(1 << graph.n), triangles(1 << graph.n), adjacent(graph.n);
    for (auto [a, b] : graph.edges) adjacent[a] |= 1 << b, adjacent[b] |= 1 << a;
    for_each_triangle(ArrayGraph(graph).lists, [&](int a, int b, int c) { ++triangles[1 << a | 1 << b | 1 << c]; });
    for_each_clique(graph.lists, [&](const std::vector<int>& clique) {
      int set = 0;
      for (int v : clique) set += 1 << v;
      ++cliques[set];
    });
    for (int set = 0; set < 1 << graph.n; ++set) {
      bool complete = set != 0;
      for (int v = 0; v < graph.n; ++v) complete &= !(set >> v & 1) || !(set & ~adjacent[v] & ~(1 << v));
      CHECK(cliques[set] == complete && triangles[set] == (complete && __builtin_popcount(set) == 3));
    }
  }
}
