#include "small_graphs.hpp"

void run() {
  for (int round = 0; round < 100; ++round) {
    int n = draw(1, 6);
    SmallGraph graph = draw_graph(n, false);
    for (int more = draw(0, 15); more > 0; --more) graph.add(draw(0, n - 1), draw(0, n - 1));
    std::vector<long long> expected;
    for (auto [a, b] : graph.edges) {
      expected.push_back(0);
      for (int c : graph.lists[b])
        for (int d : graph.lists[c])
          if (a != b && a != c && a != d && b != c && b != d && c != d)
            expected.back() += std::count(graph.lists[d].begin(), graph.lists[d].end(), a);
    }
    auto by_lists = count_four_cycles(ArrayGraph(graph).lists);
    CHECK(count_four_cycles(n, graph.edges) == expected);
    CHECK(std::is_permutation(by_lists.begin(), by_lists.end(), expected.begin(), expected.end()));
  }
}
