template <class Mint> void compare_with_definitions(int n) {
  using Series = std::vector<Mint>;
  auto times = [&](const Series& a, const Series& b) {
    Series c(n);
    for (int i = 0; i < (int)a.size(); ++i)
      for (int j = 0; j < (int)b.size() && i + j < n; ++j) c[i + j] += a[i] * b[j];
    return c;
  };
  Series f = draw_vector<Mint>(draw(1, n + 3), 1, Mint::modulus() - 1), one = times({Mint(1)}, {Mint(1)});
  CHECK(times(f, series_inverse(f, n)) == one);
  f[0] = 0;
  Series exponential = one, term = one;
  for (int k = 1; k < n; ++k) {
    term = times(times(term, f), {Mint(k).inv()});
    for (int i = 0; i < n; ++i) exponential[i] += term[i];
  }
  CHECK(series_exp(f, n) == exponential);
  if (n) CHECK(series_log(exponential, n) == times(f, one));
  f[0] = draw(0, 2);
  Series power = one;
  for (int e = 0; e < 4; ++e, power = times(power, f)) CHECK(series_power(f, e, n) == power);
}

void run() {
  for (int n : {0, 1, 2, 3, 4, 5, 9, 16, 17, 35, 64, 65}) compare_with_definitions<ModInt<998244353>>(n);
  compare_with_definitions<ModInt<13>>(12);
  using Series = std::vector<ModInt<998244353>>;
  CHECK(series_power(Series{0, 0, 1}, LLONG_MAX, 3) == Series(3) && series_power(Series{}, 2, 3) == Series(3));
  CHECK(series_power(Series{2, 2}, 998244353, 3) == Series({2, 0, 0}) && series_exp(Series{}, 2) == Series({1, 0}));
}
