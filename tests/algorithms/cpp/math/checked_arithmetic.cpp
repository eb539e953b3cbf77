void run() {
  for (int round = 0; round < 3000; ++round) {
    long long a = draw(0, LLONG_MAX >> draw(0, 63)), b = draw(0, LLONG_MAX >> draw(0, 63));
    long long cap = round % 2 ? LLONG_MAX : draw(0, LLONG_MAX >> draw(0, 63));
    CHECK(capped_sum(a, b, cap) == std::min<__int128>(__int128(a) + b, cap));
    CHECK(capped_product(a, b, cap) == std::min<__int128>(__int128(a) * b, cap));
  }
  int32_t x = -1;
  subtract_checked(x, INT32_MAX);
  CHECK(x == INT32_MIN);
  add_checked(x, INT32_MAX);
  CHECK(x == -1);
}
