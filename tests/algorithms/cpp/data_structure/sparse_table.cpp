void run() {
  for (int n = 0; n <= 35; ++n) {
    auto values = draw_vector<long long>(n, LLONG_MIN, LLONG_MAX);
    SparseTable lowest(values);
    SparseTable leftmost(values, [](long long a, long long) { return a; });
    CHECK(lowest.size() == n);
    for (int l = 0; l < n; ++l)
      for (int r = l + 1; r <= n; ++r) {
        CHECK(lowest.prod(l, r) == *std::min_element(values.begin() + l, values.begin() + r));
        CHECK(leftmost.prod(l, r) == values[l]);
      }
  }
  std::vector<int32_t> primes = {1000003, 1000033, -1000003};
  SparseTable multiples(primes, [](long long a, long long b) { return std::lcm(a, b); });
  CHECK(multiples.prod(0, 3) == 1000003LL * 1000033 && SparseTable<long long>(primes).prod(0, 2) == 1000003);
  CHECK(SparseTable(primes, [](auto& a, auto& b) { return std::max(a, b); }).prod(0, 3) == 1000033);
}
