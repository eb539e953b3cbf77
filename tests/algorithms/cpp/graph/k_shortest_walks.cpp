#include "small_graphs.hpp"

void run() {
  for (int round = 0; round < 200; ++round) {
    SmallGraph graph = draw_graph(draw(1, 7), round % 3, 0, round % 2 ? 3 : 1e15);
    int source = draw(0, graph.n - 1), target = draw(0, graph.n - 1), k = draw(0, 20);
    std::vector<std::vector<long long>> lengths(graph.n);
    std::multiset<std::pair<long long, int>> walks = {{0, source}};
    while (!walks.empty()) {
      auto [length, v] = *walks.begin();
      walks.erase(walks.begin());
      if ((int)lengths[v].size() == k) continue;
      lengths[v].push_back(length);
      for (auto [to, weight] : graph.weighted[v]) walks.emplace(length + weight, to);
    }
    CHECK(k_shortest_walks(ArrayGraph(graph).lists, source, target, k) == lengths[target]);
  }
}
