void run() {
  for (int round = 0; round < 2000; ++round) {
    long long n = draw(1, 40), m = draw(1, round % 2 ? 30 : 3e9), a = draw(-1e12, 1e12), b = draw(-1e12, 1e12);
    long long least = m;
    for (int i = 0; i < n; ++i) least = std::min(least, ((a * i + b) % m + m) % m);
    CHECK(min_of_mod(n, m, a, b) == least);
  }
  CHECK(min_of_mod(LLONG_MAX, 3000000000, 1499999998, 12345) == 1);
}
