void run() {
  for (int round = 0; round < 100; ++round) {
    long long a = draw(0, 2e9), b = draw(0, 2e9);
    CHECK((mint(a) * b).val() == a * b % 998244353);
  }
}
