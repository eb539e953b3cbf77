void run() {
  for (int round = 0; round < 300; ++round) {
    int n = draw(1, 8), k = draw(1, n);
    auto at = draw_vector<int>(n + 1, 0, 9), fee = draw_vector<int>(n + 1, -1e9, 2e9);
    std::sort(at.begin(), at.end());
    auto cost = [&](int l, int r) { return (at[r] - at[l]) * (at[r] - at[l]) + (round % 2 ? fee[l] : 0); };
    auto columns = monotone_minima(k, n, [&](int row, int column) { return cost(column, row); });
    for (int row = 0; row < k; ++row)
      for (int c = 0; c < n; ++c)
        CHECK(std::make_pair(cost(columns[row], row), columns[row]) <= std::make_pair(cost(c, row), c));
    auto search = [&](auto& self, int l, int parts) -> long long {
      long long least = parts == 1 ? cost(l, n) : LLONG_MAX;
      for (int r = l + 1; parts > 1 && r + parts - 1 <= n; ++r)
        least = std::min(least, cost(l, r) + self(self, r, parts - 1));
      return least;
    };
    auto [total, borders] = best_partition(n, k, cost);
    CHECK(total == search(search, 0, k) && borders[0] == 0 && borders[k] == n);
    for (int i = 0; i < k; ++i) CHECK(borders[i] < borders[i + 1]), total -= cost(borders[i], borders[i + 1]);
    CHECK(total == 0);
  }
}
