#include "small_graphs.hpp"

void run() {
  for (int round = 0; round < 150; ++round) {
    int n = draw(0, 10), density = draw(1, 9);
    SmallGraph graph(n, false), lacking(n, false);
    for (int a = 0; a < n; ++a)
      for (int b = 0; b < a; ++b) (draw(0, 9) < density ? graph : lacking).add(a, b);
    auto independent = [&](int set) {
      for (auto [a, b] : graph.edges)
        if (set >> a & set >> b & 1) return false;
      return true;
    };
    int best = 0;
    for (int set = 0; set < 1 << n; ++set)
      if (__builtin_popcount(set) > best && independent(set)) best = __builtin_popcount(set);
    for (const auto& found : {max_independent_set(graph.lists), max_clique(lacking.weighted)}) {
      int set = 0;
      for (int v : found) set |= 1 << v;
      CHECK((int)found.size() == best && independent(set));
    }
  }
  std::vector<int> ring[64];
  for (int v = 0; v < 64; ++v) ring[v].push_back((v + 1) % 64);
  CHECK(max_independent_set(ring).size() == 32 && max_clique(ring).size() == 2);
}
