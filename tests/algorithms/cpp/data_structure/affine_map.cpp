void run() {
  for (int round = 0; round < 100; ++round) {
    AffineMap<> f{draw(-3, 3), draw(-9, 9)}, g{draw(-3, 3), draw(-9, 9)};
    long long x = draw(-9, 9), y = x;
    CHECK(f.then(g)(x) == g(f(x)) && f.after(g)(x) == f(g(x)) && f.then({}) == f);
    for (int k = 0; k < 35; ++k, y = f(y)) CHECK(f.pow(k)(x) == y);
  }
}
