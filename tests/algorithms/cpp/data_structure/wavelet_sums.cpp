void run() {
  for (int n : {0, 1, 2, 5, 32, 33, 64})
    for (int spread : {0, 3, 1000}) {
      auto values = draw_vector<int32_t>(n, -spread, spread), weights = draw_vector<int32_t>(n, INT32_MIN, INT32_MAX);
      WaveletSums plain(values);
      WaveletSums weighted(values, weights);
      for (int step = 0; step < 30; ++step) {
        int l = draw(0, n), r = draw(l, n), low = draw(-spread - 1, spread), high = draw(low, spread + 1);
        std::vector<int> order(r - l);
        std::iota(order.begin(), order.end(), l);
        std::stable_sort(order.begin(), order.end(), [&](int i, int j) { return values[i] < values[j]; });
        long long below = 0, between = 0, smallest = 0, k = 0;
        for (int i : order) {
          if (values[i] < high) below += values[i];
          if (low <= values[i] && values[i] < high) between += weights[i];
          CHECK(weighted.sum_smallest(l, r, ++k) == (smallest += weights[i]));
        }
        CHECK(plain.sum_less(l, r, high) == below && weighted.sum_between(l, r, low, high) == between);
      }
    }
}
