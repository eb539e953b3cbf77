#include "small_graphs.hpp"

void run() {
  for (int round = 0; round < 40; ++round) {
    int n = draw(1, 6), answered = 0;
    DynamicConnectivity history(n);
    std::vector<std::pair<int, int>> edges;
    std::vector<long long> values(n);
    std::vector<std::pair<SmallGraph, std::vector<long long>>> moments;
    for (int step = 0; step < 30; ++step) {
      int kind = draw(0, 3), a = draw(0, n - 1), b = draw(0, n - 1);
      if (kind == 0) history.add_edge(a, b), edges.emplace(edges.begin() + draw(0, edges.size()), a, b);
      if (kind == 1 && !edges.empty()) history.remove_edge(edges.back().second, edges.back().first), edges.pop_back();
      if (kind == 2) history.add_value(a, b * 1000000000LL), values[a] += b * 1000000000LL;
      if (kind != 3) continue;
      history.query();
      moments.emplace_back(SmallGraph(n, false), values);
      for (auto [u, v] : edges) moments.back().first.add(u, v);
    }
    history.run([&](int i, const auto& sets) {
      CHECK(i == answered++);
      long long a = draw(0, n - 1), sum = 0;
      for (int b = 0; b < n; ++b) {
        CHECK(sets.same(a, b) == moments[i].first.reaches(a, b));
        if (sets.same(a, b)) sum += moments[i].second[b];
      }
      CHECK(sets.sum(a) == sum);
    });
    CHECK(answered == (int)moments.size());
  }
}
