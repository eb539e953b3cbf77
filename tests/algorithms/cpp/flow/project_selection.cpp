void run() {
  const long long forbidden = 1e17;
  for (int round = 0; round < 300; ++round) {
    int n = draw(1, 6);
    ProjectSelection plan(n);
    std::vector<long long> costs(1 << n);
    for (int step = draw(0, 12); step > 0; --step) {
      int kind = draw(0, 5), i = draw(0, n - 1), j = draw(0, n - 1), mask = 0;
      auto table = draw_vector<long long>(4, -1e10, 1e10);
      long long gain = std::abs(table[0]);
      auto items = draw_vector<int>(draw(0, 3), 0, n - 1);
      for (int item : items) mask |= 1 << item;
      table[3] = std::min(table[3], table[1] + table[2] - table[0]);
      if (kind == 0) plan.add_cost(i, table[1], table[0]);
      if (kind == 1) plan.add_penalty(i, j, gain);
      if (kind == 2) plan.require(i, j);
      if (kind == 3) plan.add_pair_cost(i, j, table[0], table[1], table[2], table[3]);
      if (kind == 4) plan.reward_all(items, gain);
      if (kind == 5) plan.reward_none(items, gain);
      for (int set = 0; set < 1 << n; ++set) {
        int a = set >> i & 1, b = set >> j & 1;
        long long by_kind[] = {table[a],         (a > b) * gain,                 (a > b) * forbidden,
                               table[2 * a + b], ((set & mask) == mask) * -gain, !(set & mask) * -gain};
        costs[set] += by_kind[kind];
      }
    }
    auto [cost, chosen] = plan.min_cost();
    int set = 0;
    for (int i = 0; i < (int)chosen.size(); ++i) set |= chosen[i] << i;
    CHECK(cost == *std::min_element(costs.begin(), costs.end()) && costs[set] == cost);
  }
  ProjectSelection forced(100);
  for (int i = 0; i < 100; ++i) forced.add_cost(i, 3, 1e18);
  CHECK(forced.min_cost().first == 300);
}
