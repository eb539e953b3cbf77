long long exact_power(long long x, long long e) { return e ? x * exact_power(x, e - 1) : 1; }

void run() {
  for (int round = 0; round < 3000; ++round) {
    long long a = draw(0, 12), b = draw(0, 9), c = draw(0, 4), d = draw(0, 2), m = draw(1, 50) << draw(0, round % 50);
    CHECK(power_tower({a, b, c, d}, m) == power_mod(a, exact_power(b, exact_power(c, d)), m));
  }
  for (int m = 1; m < 40; ++m) {
    CHECK(power_tower({}, m) == 1 % m && tetration_mod(2, 5, m) == power_mod(2, 65536, m));
    CHECK(tetration_mod(0, LLONG_MAX, m) == 0 && tetration_mod(0, 1000, m) == 1 % m);
  }
}
