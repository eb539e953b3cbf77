void run() {
  using Mint = ModInt<13>;
  for (int round = 0; round < 140; ++round) {
    int n = round % 14, stride = draw(1, 12);
    std::vector<Mint> f = draw_vector<Mint>(n, 0, 12), consecutive, xs, ys;
    auto at = [&](Mint x) {
      Mint value = 0;
      for (int i = 0; i < n; ++i) value += f[i] * x.pow(i);
      return value;
    };
    for (int i = 0; i < n; ++i) consecutive.push_back(at(i)), xs.push_back(i * stride + 5), ys.push_back(at(xs[i]));
    for (int x = -1; x < 14; ++x) CHECK(lagrange_value(consecutive, x) == at(x));
    CHECK(lagrange_coefficients(xs, ys) == f);
  }
  CHECK(lagrange_coefficients<double>({0, 2, 4}, {1, 3, 9}) == std::vector<double>({1, 0, 0.5}));
  CHECK(lagrange_coefficients(std::vector<int32_t>{1000, 1001}, {0, 1000000000})[0] == -1000000000000);
}
