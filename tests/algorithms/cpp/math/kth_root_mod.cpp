void run() {
  for (int p : {2, 3, 5, 17, 19, 37}) {
    for (int k = 0; k <= p; ++k) {
      std::set<long long> powers;
      for (int x = 0; x < p; ++x) powers.insert(power_mod(x, k, p));
      for (int a = 0; a < p; ++a) {
        long long x = kth_root_mod(a - p, k, p);
        CHECK(powers.count(a) ? 0 <= x && x < p && power_mod(x, k, p) == a : x == -1);
      }
    }
  }
  for (long long p : {998244353LL, 1459LL, (1LL << 61) - 1}) {
    for (int round = 0; round < 50; ++round) {
      long long k = draw(1, 30) * draw(1, 30), a = power_mod(draw(1, p), k, p);
      CHECK(power_mod(kth_root_mod(a, k, p), k, p) == a);
    }
  }
}
