using Edges = std::vector<std::pair<int, int>>;

// The Python test makes the same calls and expects the same digest.
void stream_is_fixed() {
  CHECK(RandomGen(0).next() == 0xe220a8397b1dcdaf);
  uint64_t digest = 0;
  auto take = [&](long long number) { digest = digest * 1000003 + number; };
  auto take_each = [&](const auto& numbers) { std::for_each(numbers.begin(), numbers.end(), take); };
  for (int seed = -2; seed < 8; ++seed) {
    RandomGen gen(seed);
    take(gen.range(-5, 5)), take(gen.range(-(1LL << 62), (1LL << 62) + 9)), take(gen.real() * (1LL << 53));
    auto [l, r] = gen.interval(9);
    take(l), take(r), take_each(gen.values<long long>(5, -9, 1000000000000000000));
    take_each(gen.distinct(7, -3, 6)), take_each(gen.split(30, 4)), take_each(gen.permutation(9));
    take_each(gen.string(6)), take_each(gen.string(6, "01"));
    for (const Edges& edges : {gen.tree(9), gen.deep_tree(9, 2), gen.graph(8, 9), gen.connected_graph(6, 9),
                               gen.digraph(5, 9), gen.dag(6, 9)})
      for (auto [u, v] : edges) take(u), take(v);
  }
  CHECK(digest == 15632410406463846607ULL);
}

void check_simple(int n, int m, const Edges& edges, bool connected) {
  std::set<std::pair<int, int>> seen;
  std::vector<int> group(n);
  std::iota(group.begin(), group.end(), 0);
  for (auto [u, v] : edges) {
    CHECK(u != v && seen.insert(std::minmax(u, v)).second);
    std::replace(group.begin(), group.end(), +group.at(u), +group.at(v));
  }
  CHECK((int)edges.size() == m && (!connected || std::count(group.begin(), group.end(), group[0]) == n));
}

void run() {
  stream_is_fixed();
  RandomGen gen(1);
  for (int n = 1; n <= 9; ++n) {
    check_simple(n, n - 1, gen.tree(n), true), check_simple(n, n - 1, gen.deep_tree(n, 2), true);
    for (int m = 0; m <= n * (n - 1) / 2; ++m) {
      check_simple(n, m, gen.graph(n, m), false), check_simple(n, m, gen.dag(n, m), false);
      if (m >= n - 1) check_simple(n, m, gen.connected_graph(n, m), true);
    }
  }
  CHECK(gen.graph(0, 0).empty() && gen.range(LLONG_MIN, LLONG_MAX) < LLONG_MAX);
  CHECK(gen.graph(2000000000, 5).size() == 5);
  std::set<uint64_t> unseeded;
  for (int round = 0; round < 1000; ++round) unseeded.insert(RandomGen().next());
  CHECK(unseeded.size() > 1);
}
