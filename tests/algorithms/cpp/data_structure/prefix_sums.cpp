void run() {
  for (int n = 0; n <= 20; ++n) {
    auto values = draw_vector<int32_t>(n, 0, n % 2 ? 2 : INT32_MAX);
    PrefixSums sums(values);
    for (int l = 0; l <= n; ++l) {
      for (int r = l; r <= n; ++r)
        CHECK(sums.sum(l, r) == std::accumulate(values.begin() + l, values.begin() + r, 0LL));
      long long target = sums.prefix(l) + draw(-1, 1);
      int first = 0;
      while (first < n && sums.prefix(first + 1) < target) ++first;
      CHECK(sums.lower_bound(target) == first);
    }
  }
  CHECK(PrefixSums(std::vector<double>{0.5, 0.25}).prefix(2) == 0.75);
}
