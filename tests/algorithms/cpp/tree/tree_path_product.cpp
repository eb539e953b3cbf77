#include "../graph/small_graphs.hpp"

void run() {
  for (int round = 0; round < 50; ++round) {
    int n = draw(1, 14);
    SmallGraph tree = draw_tree(n, -1e15, 1e15);
    auto values = draw_vector<int32_t>(n, 0, 2e9);
    ArrayGraph from_one(tree, 1), from_zero(tree);
    TreePathProduct lightest(from_one.lists, LLONG_MAX, [](auto a, auto b) { return std::min(a, b); });
    TreePathProduct sums(from_zero.lists, values, 0, std::plus<>());
    for (int query = 0; query < 20; ++query) {
      int a = draw(0, n - 1), b = draw(0, n - 1);
      std::vector<int> path = tree.tree_path(a, b);
      long long least = LLONG_MAX, sum = 0;
      for (int v : path) sum += values[v];
      for (int i = 1; i < (int)path.size(); ++i) least = std::min(least, tree.length_of({path[i - 1], path[i]}));
      CHECK(lightest.prod(a + 1, b + 1) == least && sums.prod(a, b) == sum);
    }
  }
}
