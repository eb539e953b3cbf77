#include "small_graphs.hpp"

void run() {
  for (int round = 0; round < 400; ++round) {
    SmallGraph graph = draw_graph(draw(1, 8), true, -4e9, 6e9);
    int source = round % 2 ? draw(0, graph.n - 1) : -1;
    std::vector<int> sources = {source};
    if (source == -1) sources.resize(graph.n), std::iota(sources.begin(), sources.end(), 0);
    auto distance = graph.distances(sources);
    auto cycle = round % 3 ? find_negative_cycle(graph.weighted, source)
                           : find_negative_cycle(ArrayGraph(graph).lists, source);
    CHECK(cycle.empty() == !std::count(distance.begin(), distance.end(), SmallGraph::endless));
    if (cycle.empty()) continue;
    CHECK(std::set<int>(cycle.begin(), cycle.end()).size() == cycle.size() && distance[cycle[0]] == graph.endless);
    cycle.push_back(cycle[0]);
    CHECK(graph.length_of(cycle) < 0);
  }
  std::vector<std::vector<std::pair<int, double>>> real = {{{1, -0.1}}, {{2, -0.2}}, {{0, 0.3}}};
  CHECK(find_negative_cycle(real).empty());
  real[2][0].second = 0.2999;
  CHECK(find_negative_cycle(real).size() == 3);
}
