void run() {
  using Mint = ModInt<998244353>;
  for (int round = 0; round < 60; ++round) {
    auto g = draw_vector<Mint>(draw(1, round % 2 ? 4 : 30), 1, 1e8);
    g.insert(g.begin(), draw(0, 3), 0);
    auto f = convolve(g, g);
    int n = draw(0, 40);
    auto root = series_sqrt(f, n).value(), negated = root;
    for (Mint& x : negated) x = -x;
    g.resize(n);
    CHECK(root == g || negated == g);
    CHECK(!series_sqrt(convolve(f, {0, 1}), n) && !series_sqrt(convolve(f, {3}), n));  // 3 is not a square
  }
  CHECK(series_sqrt<Mint>({0, 0}, 3) == std::vector<Mint>(3));
}
