void run() {
  for (int m : {1, 2, 4, 8, 9, 16, 27, 30, 49, 360, 1024, 2000000000 / 3125}) {
    BinomialAnyMod binomial(m);
    std::vector<int> row{1 % m};
    for (int n = 0; n < 70; ++n) {
      for (int k = 0; k <= n; ++k) CHECK(binomial.choose(n, k) == row[k]);
      CHECK(binomial.choose(n, -1) == 0 && binomial.choose(n, n + 1) == 0);
      row.push_back(0);
      for (int k = n + 1; k > 0; --k) row[k] = (row[k] + row[k - 1]) % m;
    }
    long long n = draw(0, LLONG_MAX);
    CHECK(binomial.choose(n, 2) == __int128(n) * (n - 1) / 2 % m);
  }
}
