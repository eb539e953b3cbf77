void run() {
  using Mint = ModInt<998244353>;
  for (int round = 0; round < 200; ++round) {
    auto f = draw_vector<Mint>(draw(0, 12), 0, 1e9);
    Mint a = draw(-2, 3), r = draw(-2, 3);
    std::vector<Mint> values(draw(0, 12));
    for (size_t i = 0; i < values.size(); ++i)
      for (size_t j = 0; j < f.size(); ++j) values[i] += f[j] * (a * r.pow(i)).pow(j);
    CHECK(chirp_z(f, a, r, values.size()) == values);
  }
}
