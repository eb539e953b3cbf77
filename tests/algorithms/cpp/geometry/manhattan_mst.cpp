#include "small_shapes.hpp"

void run() {
  for (int round = 0; round < 300; ++round) {
    auto points = draw_points(draw(1, 12), round % 2);
    int n = points.size();
    auto distance = [&](int i, int j) {
      return std::abs(points[i].x - points[j].x) + std::abs(points[i].y - points[j].y);
    };
    std::vector<std::tuple<int, int, long long>> complete, tree;
    for (int i = 0; i < n; ++i)
      for (int j = 0; j < i; ++j) complete.emplace_back(i, j, distance(i, j));
    auto [total, edges] = manhattan_mst(points);
    for (auto [i, j] : edges) tree.emplace_back(i, j, distance(i, j));
    CHECK(total == minimum_spanning_tree(n, complete).first && (int)edges.size() == n - 1);
    CHECK(total == minimum_spanning_tree(n, tree).first);
  }
}
