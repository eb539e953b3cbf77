void run() {
  const int32_t none = 1000000000;
  for (int round = 0; round < 60; ++round) {
    int n = draw(0, 4);
    std::vector<std::vector<int32_t>> a(n);
    for (auto& row : a)
      for (int j = 0; j < n; ++j) row.push_back(draw(0, 2) ? draw(-1, 1) * (none / 2) : none);
    for (int start = 0; start < n; ++start) {
      std::vector<std::set<long long>> weights(n);  // of all the walks of e edges
      weights[start] = {0};
      for (int e = 0; e < 7; ++e) {
        auto least = min_plus_power(a, e, none), most = max_plus_power(a, e, none);
        std::vector<std::set<long long>> next(n);
        for (int v = 0; v < n; ++v) {
          CHECK(least[start][v] == (weights[v].empty() ? none : *weights[v].begin()));
          CHECK(most[start][v] == (weights[v].empty() ? none : *weights[v].rbegin()));
          for (int to = 0; to < n; ++to)
            for (long long weight : weights[v])
              if (a[v][to] != none) next[to].insert(weight + a[v][to]);
        }
        weights = next;
      }
    }
  }
  std::vector<std::vector<bool>> swap{{false, true}, {true, false}};
  CHECK(semiring_power(swap, LLONG_MAX, false, true, std::logical_or<>(), std::logical_and<>()) == swap);
  std::vector<std::vector<int32_t>> row{{none, none}}, column{{none}, {none}};
  CHECK(semiring_product(row, column, 0, std::plus<>(), std::multiplies<>())[0][0] == 2000000000000000000);
  CHECK(min_plus_power(std::vector<std::vector<double>>{{0.5}}, 5, INFINITY)[0][0] == 2.5);
}
