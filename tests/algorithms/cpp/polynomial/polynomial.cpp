void run() {
  using Mint = ModInt<998244353>;
  using Poly = std::vector<Mint>;
  for (int round = 0; round < 60; ++round) {
    Poly f = draw_vector<Mint>(draw(0, 40), -1, 1), g = draw_vector<Mint>(draw(1, 30), -1, 1);
    g[draw(0, g.size() - 1)] = 5;
    Mint x = draw(0, 1e9), c = draw(0, 1e9), value = 0, product = 1;
    auto at = [&](const Poly& h) { return polynomial_value(h, x); };
    for (size_t i = 0; i < f.size(); ++i) value += f[i] * x.pow(i);
    CHECK(at(f) == value && polynomial_value(taylor_shift(f, c), x - c) == value);
    auto [q, r] = polynomial_divide(f, g);
    while (g.back() == 0) g.pop_back();
    CHECK(at(q) * at(g) + at(r) == value && r.size() < g.size());
    CHECK((q.empty() || q.back() != 0) && (r.empty() || r.back() != 0));
    std::vector<Poly> factors(round % 12);
    for (Poly& h : factors) product *= at(h = draw_vector<Mint>(draw(round % 5 > 0, 6), 0, 1e9));
    CHECK(at(polynomial_product(factors)) == product);
  }
}
