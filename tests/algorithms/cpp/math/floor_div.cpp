void run() {
  for (int a = -20; a <= 20; ++a) {
    for (int b = -7; b <= 7; ++b) {
      if (b == 0) continue;
      CHECK(floor_div(a, b) == std::floor(1.0 * a / b) && ceil_div(a, b) == std::ceil(1.0 * a / b));
      CHECK(floor_mod(a, b) == a - b * floor_div(a, b));
    }
  }
  CHECK(floor_div(-7, size_t(2)) == -4 && floor_mod(-1, size_t(5)) == 4 && ceil_div(7u, -2) == -3);
  CHECK(ceil_div(LLONG_MAX, 2) == 1LL << 62 && floor_div(LLONG_MIN, LLONG_MAX) == -2);
  CHECK(floor_div(INT32_MIN, -1) == 1LL << 31 && floor_div(-(__int128(1) << 100) - 1, 1LL << 50) == -(1LL << 50) - 1);
}
