void run() {
  for (int n = 0; n <= 20; ++n) {
    auto start = draw_vector<int32_t>(n, 0, n % 2 ? INT32_MAX : 0);
    std::vector<long long> model(start.begin(), start.end());
    auto sums = n % 2 ? RangeFenwick(start) : RangeFenwick(n);
    for (int step = 0; step < 40; ++step) {
      int l = draw(0, n), r = draw(l, n);
      CHECK(sums.sum(l, r) == std::accumulate(model.begin() + l, model.begin() + r, 0LL));
      CHECK(l == n || sums.get(l) == model[l]);
      long long x = draw(-1e14, 1e14);
      sums.add(l, r, x);
      for (int i = l; i < r; ++i) model[i] += x;
    }
  }
}
