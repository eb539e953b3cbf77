bool power_fits(long long root, int k, long long n) {
  __int128 power = root;
  while (--k && power <= n) power *= root;
  return power <= n;
}

void compare(long long n, int k) {
  long long root = integer_root(n, k), square_root = integer_sqrt(n);
  CHECK(power_fits(root, k, n) && (root == n || !power_fits(root + 1, k, n)));
  CHECK(power_fits(square_root, 2, n) && !power_fits(square_root + 1, 2, n));
}

void run() {
  for (int k = 1; k <= 65; ++k) {
    for (long long n : {0LL, 1LL, 2LL, LLONG_MAX}) compare(n, k);
    for (int round = 0; round < 100; ++round) {
      long long root = draw(1, integer_root(LLONG_MAX, k)), power = 1;
      for (int i = 0; i < k; ++i) power *= root;
      compare(power, k), compare(power - 1, k);
    }
  }
  CHECK(integer_sqrt(UINT64_MAX) == UINT32_MAX && integer_root(UINT64_MAX, 2) == UINT32_MAX);
  CHECK(integer_root(UINT64_MAX, 1) == UINT64_MAX && integer_root(UINT64_MAX, 64) == 1);
  CHECK(integer_root(1ULL << 63, 63) == 2 && integer_sqrt(1e18) == 1000000000);
}
