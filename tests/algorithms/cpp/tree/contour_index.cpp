#include "../graph/small_graphs.hpp"

void run() {
  for (int round = 0; round < 60; ++round) {
    int n = draw(1, 15);
    SmallGraph tree = draw_tree(n);
    ContourIndex index(ArrayGraph(tree, 1).lists);
    for (int v = 0; v < n; ++v) {
      long long low = draw(0, n / 2), high = draw(0, 5) ? draw(low, n) : LLONG_MAX;
      std::vector<int> signs(index.size());
      for (auto [l, r, sign] : index.ranges(v + 1, low, high))
        for (int slot = l; slot < r; ++slot) signs[slot] += sign;
      auto distance = tree.distances({v});
      for (int u = 0; u < n; ++u) {
        int count = 0;
        for (int slot : index.slots(u + 1)) count += signs[slot];
        CHECK(count == (low <= distance[u] && distance[u] < high));
      }
    }
  }
}
