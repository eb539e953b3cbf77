void run() {
  using Answer = std::pair<long long, long long>;
  for (int round = 0; round < 1000; ++round) {
    int n = draw(0, 3);
    auto remainders = draw_vector<int>(n, -20, 20), moduli = draw_vector<int>(n, 1, 10);
    long long period = 1;
    for (int m : moduli) period = std::lcm(period, m);
    Answer expected{0, 0};
    for (long long x = 0; x < period; ++x) {
      int i = 0;
      while (i < n && (x - remainders[i]) % moduli[i] == 0) ++i;
      if (i == n) expected = {x, period};
    }
    CHECK(chinese_remainder(remainders, moduli) == expected);
  }
  for (int round = 0; round < 500; ++round) {
    long long a = draw(1, LLONG_MAX >> draw(0, 62)), b = draw(1, LLONG_MAX / a), x = draw(0, std::lcm(a, b) - 1);
    CHECK(chinese_remainder({x % a - a, x}, {a, b}) == Answer(x, std::lcm(a, b)));
  }
  CHECK(chinese_remainder({LLONG_MIN, -1}, {LLONG_MAX, LLONG_MAX}) == Answer(LLONG_MAX - 1, LLONG_MAX));
  CHECK(chinese_remainder(std::vector<long long>{-1, 1LL << 40}, std::vector<int32_t>{3, 5}).first == 11);
}
