void run() {
  for (int m = 1; m <= 36; ++m) {
    for (int x = 0; x < m; ++x) {
      std::vector<long long> least(m, -1);
      for (int k = 0, power = 1 % m; least[power] < 0; ++k, power = power * x % m) least[power] = k;
      for (int y = 0; y < m; ++y) CHECK(discrete_log(x - m, y + m, m) == least[y]);
    }
  }
  const long long m = 5LL * 998244353, x = 4LL * 998244353 + 3;  // 0 modulo 5, and a generator modulo the prime
  CHECK(discrete_log(x, power_mod(x, 987654321, m), m) == 987654321);
  CHECK(discrete_log(2, 1 << 30, (1LL << 61) - 1, 61) == 30 && discrete_log(2, 3, (1LL << 61) - 1, 61) == -1);
}
