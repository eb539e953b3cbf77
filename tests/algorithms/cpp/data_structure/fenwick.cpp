void run() {
  CHECK(Fenwick<>().sum(0, 0) == 0 && Fenwick<>().lower_bound(1) == 0);
  for (int n = 1; n <= 40; ++n) {
    const long long unit = 1000000000000;
    auto values = draw_vector<long long>(n, 0, 2);
    for (auto& value : values) value *= unit;
    Fenwick sums(values);
    for (int step = 0; step < 60; ++step) {
      int i = draw(0, n - 1), l = draw(0, n), r = draw(l, n);
      long long change = draw(0, 2) * unit - values[i], target = draw(-1, n + 2) * unit;
      sums.add(i, change), values[i] += change;
      CHECK(sums.get(i) == values[i]);
      CHECK(sums.sum(l, r) == std::accumulate(values.begin() + l, values.begin() + r, 0LL));
      int first = 0;
      for (long long total = 0; first < n && (total += values[first]) < target;) ++first;
      CHECK(sums.lower_bound(target) == first);
    }
  }
  CHECK(Fenwick<long long>(std::vector<int32_t>(2, INT32_MAX)).prefix(2) == 2LL * INT32_MAX);
  std::vector<int32_t> large(3, 1000000000);
  CHECK(Fenwick(large).sum(0, 3) == 3000000000 && Fenwick(std::vector<bool>(3, true)).sum(0, 3) == 3);
  CHECK(Fenwick(std::vector<double>{0.5, 0.25}).sum(0, 2) == 0.75);
  CHECK(sizeof(Fenwick<int32_t>(large.size()).get(0)) == 4);
}
