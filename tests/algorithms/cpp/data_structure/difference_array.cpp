void run() {
  for (int n = 0; n <= 12; ++n) {
    DifferenceArray items(n);
    std::vector<long long> model(n);
    for (int step = 0; step < 30; ++step) {
      int l = draw(0, n), r = draw(l, n);
      long long x = draw(-1e15, 1e15);
      items.add(l, r, x);
      for (int i = l; i < r; ++i) model[i] += x;
      CHECK(items.values() == model);
    }
  }
}
