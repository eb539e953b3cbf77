void run() {
  using Mint = ModInt<998244353>;
  for (int round = 0; round < 60; ++round) {
    auto coefficients = draw_vector<Mint>(round % 8, -1, 2);
    auto first = draw_vector<Mint>(round % 8 + draw(0, 2), 0, 1e9), a = first;
    while (a.size() < 60) a.push_back(std::inner_product(coefficients.begin(), coefficients.end(), a.rbegin(), Mint()));
    int k = draw(0, 40), m = draw(0, 20);
    CHECK(recurrence_range(first, coefficients, k, m) == std::vector<Mint>(a.begin() + k, a.begin() + k + m));
  }
  CHECK(recurrence_range<Mint>({Mint(1)}, {Mint(3)}, LLONG_MAX, 2)[1] == Mint(3).pow(LLONG_MAX) * 3);
}
