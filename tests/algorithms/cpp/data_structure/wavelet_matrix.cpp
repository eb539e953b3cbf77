void run() {
  for (int n : {0, 1, 2, 5, 31, 32, 33, 64, 100})
    for (int spread : {0, 2, 4, 1000}) {
      auto values = draw_vector<int>(n, -spread, spread / 2);
      WaveletMatrix items(values);
      for (int step = 0; step < 40; ++step) {
        int l = draw(0, n), r = step % 4 ? draw(l, n) : n;
        int low = draw(-spread - 1, spread), high = draw(low, spread + 1);
        std::vector<int> part(values.begin() + l, values.begin() + r);
        std::sort(part.begin(), part.end());
        auto below = [&](int x) { return std::lower_bound(part.begin(), part.end(), x) - part.begin(); };
        CHECK(items.count_less(l, r, high) == below(high) && items.count(l, r, low) == below(low + 1) - below(low));
        CHECK(items.count_between(l, r, low, high) == below(high) - below(low));
        for (int k = 0; k < r - l; k += draw(1, 9)) CHECK(items.kth_smallest(l, r, k) == part[k]);
      }
    }
  WaveletMatrix narrow(std::vector<int32_t>{2, 0, 1});
  CHECK(narrow.count_less(0, 3, 1LL << 32) == 3 && narrow.count_between(0, 3, 1, LLONG_MAX) == 2);
}
