void run() {
  for (int n = 0; n <= 40; ++n) {
    RangeParallelDsu sets(n);
    Dsu model(n);
    std::vector<int> sizes(n, 1);
    for (int step = 0; step < 6; ++step) {
      int length = draw(0, n / (1 + n % 3)), a = draw(0, n - length), b = draw(0, n - length);
      sets.merge(a, b, length, [&](int leader, int former) { sizes[leader] += sizes[former]; });
      for (int i = 0; i < length; ++i) model.merge(a + i, b + i);
      CHECK(sets.count() == model.count());
      for (int x = 0; x < n; ++x) CHECK(sets.same(x, model.find(x)) && sizes[sets.find(x)] == model.size(x));
    }
  }
}
