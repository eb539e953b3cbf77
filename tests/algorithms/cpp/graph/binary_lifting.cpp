#include "small_graphs.hpp"

void run() {
  for (int round = 0; round < 200; ++round) {
    int n = draw(1, 9);
    auto next = draw_vector<long long>(n, -(round % 2), n - 1);
    auto costs = draw_vector<int32_t>(n, 0, 2e9);
    std::vector<SmallMap> maps(n);
    for (auto& map : maps) map = draw_map();
    BinaryLifting plain(next);
    BinaryLifting composed(next, maps, SmallMap(), std::plus<>());
    BinaryLifting sums(next, costs, 0, std::plus<>());
    int start = draw(0, n - 1), v = start, limit = draw(0, 40), affordable = 0, possible = 0;
    long long sum = 0, budget = draw(0, 3e10);
    SmallMap map;
    for (int k = 0; k <= limit; ++k) {
      CHECK(plain.jump(start, k) == v && composed.prod(start, k) == map && sums.prod(start, k) == sum);
      if (v == -1) continue;
      possible = k;
      if (sum <= budget) affordable = k;
      sum += costs[v], map = map + maps[v], v = next[v];
    }
    CHECK(sums.max_steps(start, limit, [&](int, long long total) { return total <= budget; }) == affordable);
    CHECK(plain.max_steps(start, limit, [](int, long long) { return true; }) == possible);
  }
  // Sums over 2^62 steps would overflow, and are not formed.
  BinaryLifting loop(std::vector<int>{0}, std::vector<int>{1000}, 0, std::plus<>());
  CHECK(loop.jump(0, LLONG_MAX) == 0 && loop.max_steps(0, LLONG_MAX, [](int, long long x) { return x < 5500; }) == 5);
  CHECK(BinaryLifting(std::vector<int>{0}).max_steps(0, LLONG_MAX, [](int, long long) { return true; }) == LLONG_MAX);
}
