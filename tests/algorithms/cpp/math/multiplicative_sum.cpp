void run() {
  auto f = [](long long p, int e) { return 3 * p - 2 * e * e; };
  long long expected = 0;
  for (int n = 1; n <= 3000; ++n) {
    long long value = 1;
    for (int p = 2, rest = n; rest > 1; ++p) {
      int e = 0;
      for (; rest % p == 0; rest /= p) ++e;
      if (e) value *= f(p, e);
    }
    expected += value;
    if (n > 130 && n % 97) continue;
    auto counts = sums_over_primes(n, [](long long v) { return v; });
    auto sums = sums_over_primes(n, [](long long v) { return v * (v + 1) / 2; });
    for (long long v : sums.quotients) sums(v) = 3 * sums(v) - 2 * counts(v);
    CHECK(multiplicative_sum(sums, f) == expected);
  }
}
