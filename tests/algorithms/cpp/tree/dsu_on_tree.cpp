#include "../graph/small_graphs.hpp"

void run() {
  for (int n = 1; n <= 60; ++n) {
    RootedTree tree(draw_tree(n).lists, draw(0, n - 1));
    std::vector<int> inside(n), answered(n), added(n);
    bool emptying = false;
    auto add = [&](int v) {
      CHECK(!emptying || !std::count(inside.begin(), inside.end(), 1));
      CHECK(!inside[v]++ && 1 << added[v]++ <= n);
      emptying = false;
    };
    auto answer = [&](int v) {
      ++answered[v];
      for (int u = 0; u < n; ++u) CHECK(inside[u] == tree.is_ancestor(v, u));
    };
    dsu_on_tree(tree, add, [&](int v) { CHECK(inside[v]--), emptying = true; }, answer);
    CHECK(answered == std::vector<int>(n, 1) && inside == std::vector<int>(n));
  }
}
