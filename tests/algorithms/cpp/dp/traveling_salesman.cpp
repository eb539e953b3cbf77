void run() {
  for (int round = 0; round < 200; ++round) {
    int n = draw(1, 5), start = draw(-1, n - 1);
    bool closed = start == 0 && round % 2;
    std::vector<std::vector<int>> cost;
    for (int v = 0; v < n; ++v) cost.push_back(draw_vector<int>(n, -1e9, 2e9));
    auto total_of = [&](const std::vector<int>& way) {
      long long sum = closed && n > 1 ? cost[way.back()][way[0]] : 0;
      for (int i = 1; i < n; ++i) sum += cost[way[i - 1]][way[i]];
      return sum;
    };
    std::vector<int> way(n);
    std::iota(way.begin(), way.end(), 0);
    long long least = LLONG_MAX;
    do {
      if (start < 0 || way[0] == start) least = std::min(least, total_of(way));
    } while (std::next_permutation(way.begin(), way.end()));
    auto [total, order] = closed ? tsp_tour(cost) : tsp_path(cost, start);
    CHECK(total == least && total_of(order) == least && (start < 0 || order[0] == start));
    CHECK(std::is_permutation(way.begin(), way.end(), order.begin(), order.end()));
  }
  for (long long none : {LLONG_MAX, LLONG_MAX / 2}) {
    std::vector<std::vector<long long>> cost(4, std::vector<long long>(4, none));
    cost[2][0] = cost[0][3] = cost[3][1] = 1;
    CHECK(tsp_path(cost).first == 3 && tsp_tour(cost).first >= none);
  }
  CHECK(tsp_tour(std::vector<std::vector<double>>{{0, 0.5}, {0.25, 0}}).first == 0.75);
}
