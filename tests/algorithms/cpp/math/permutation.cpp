void run() {
  for (int n = 0; n <= 5; ++n) {
    std::vector<int> p(n);
    std::iota(p.begin(), p.end(), 0);
    const std::vector<int> identity = p;
    do {
      std::vector<int> power = identity, rebuilt(n, -1);
      for (int e = 0; e < 7; ++e, power = permutation_product(p, power))
        CHECK(permutation_power(p, e) == power && permutation_product(permutation_power(p, -e), power) == identity);
      CHECK(permutation_product(permutation_inverse(p), p) == identity);
      for (auto& cycle : permutation_cycles(p))
        for (size_t i = 0; i < cycle.size(); ++i) rebuilt[cycle[i]] = cycle[(i + 1) % cycle.size()];
      int sign = 1;
      for (int i = 0; i < n; ++i)
        for (int j = 0; j < i; ++j) sign *= p[j] > p[i] ? -1 : 1;
      CHECK(rebuilt == p && permutation_sign(p) == sign);
    } while (std::next_permutation(p.begin(), p.end()));
  }
  CHECK(permutation_product({1, 0, 2}, {0, 2, 1}) == std::vector<int>({1, 2, 0}));
  CHECK(permutation_power(std::vector<long long>{1, 2, 0}, LLONG_MIN) == std::vector<long long>({1, 2, 0}));
}
