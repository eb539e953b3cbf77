#include "../graph/small_graphs.hpp"

void run() {
  for (int round = 0; round < 25; ++round) {
    int n = draw(1, 14);
    auto values = draw_vector<int32_t>(n, 0, 2e9);
    std::vector<SmallMap> maps(n);
    LinkCutTree sums(values, 0, std::plus<>(), std::minus<>());
    LinkCutTree composed(maps, SmallMap(), std::plus<>());
    std::vector<std::pair<int, int>> edges;
    for (int step = 0; step < 80; ++step) {
      SmallGraph forest(n, false);
      for (auto [u, v] : edges) forest.add(u, v);
      int a = draw(0, n - 1), b = draw(0, n - 1), c = draw(0, n - 1);
      sums.set(c, values[c] = draw(0, 2e9)), composed.set(c, maps[c] = draw_map());
      std::vector<int> path = forest.tree_path(a, b);
      CHECK(sums.connected(a, b) == !path.empty() && sums.get(a) == values[a]);
      if (path.empty()) {
        sums.link(a, b), composed.link(a, b), edges.emplace(edges.begin() + draw(0, edges.size()), a, b);
        continue;
      }
      SmallMap map;
      long long below = 0;
      for (int v : path) map = map + maps[v];
      for (int v = 0; v < n; ++v)
        for (int u : forest.tree_path(v, b)) below += u == a ? values[v] : 0;
      CHECK(composed.prod(a, b) == map && sums.subtree_prod(a, b) == below);
      if (auto up = forest.tree_path(c, b); !up.empty())
        CHECK(composed.lca(a, c, b) == *std::find_first_of(up.begin(), up.end(), path.begin(), path.end()));
      if (edges.empty() || draw(0, 2)) continue;
      sums.cut(edges.back().first, edges.back().second), composed.cut(edges.back().second, edges.back().first);
      edges.pop_back();
    }
  }
}
