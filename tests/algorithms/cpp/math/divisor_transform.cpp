void run() {
  for (int n = 0; n <= 40; ++n) {
    auto a = draw_vector<int32_t>(n, -1e7, 1e7), b = draw_vector<int32_t>(n, -1e9, 1e9), below = a, above = a, c = a;
    std::vector<long long> by_gcd(n), by_lcm(n);
    for (int i = 1; i < n; ++i) {
      for (int j = 1; j < n; ++j) {
        if (i != j && i % j == 0) below[i] += a[j], above[j] += a[i];
        by_gcd[std::gcd(i, j)] += 1LL * a[i] * b[j];
        if (std::lcm(i, j) < n) by_lcm[std::lcm(i, j)] += 1LL * a[i] * b[j];
      }
    }
    CHECK(convolve_gcd(a, b) == by_gcd && convolve_lcm(a, b) == by_lcm);
    divisor_zeta(c), CHECK(c == below);
    divisor_moebius(c), CHECK(c == a);
    multiple_zeta(c), CHECK(c == above);
    multiple_moebius(c), CHECK(c == a);
  }
}
