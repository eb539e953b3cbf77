void run() {
  for (int round = 0; round < 2000; ++round) {
    long long m = draw(1, LLONG_MAX >> draw(0, 62)), x = draw(LLONG_MIN, LLONG_MAX);
    __int128 base = (__int128(x) % m + m) % m, power = 1 % m;
    for (int e = 0; e < 9; ++e, power = power * base % m) CHECK(power_mod(x, e, m) == power);
    CHECK(multiply_mod(m - 1, m - 1, m) == 1 % m);
  }
  const long long prime = 9223372036854775783;
  CHECK(power_mod(3, prime - 1, prime) == 1 && power_mod(0, 0, 7) == 1 && power_mod(0, 0, 1) == 0);
  for (int round = 0; round < 500; ++round) {
    long long m = draw(1, LLONG_MAX >> draw(0, 62)), a = draw(LLONG_MIN, LLONG_MAX), b = draw(-9, LLONG_MAX >> 20);
    CHECK(multiply_mod(a, b, m) == (__int128(a) * b % m + m) % m);
  }
  CHECK(multiply_mod(UINT64_MAX, -1, 10) == 5);
}
