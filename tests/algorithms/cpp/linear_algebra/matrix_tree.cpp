using Mint = ModInt<998244353>;
using Edges = std::vector<std::pair<int, int>>;

// The sets of n - 1 edges by which the root reaches everything.
int trees(int n, const Edges& edges, int root, bool directed) {
  int count = 0;
  for (int chosen = 0; chosen < 1 << edges.size(); ++chosen) {
    if (__builtin_popcount(chosen) != n - 1) continue;
    int reached = 1 << root;
    for (size_t i = 0; i < n * edges.size(); ++i) {
      auto [u, v] = edges[i % edges.size()];
      if (chosen >> i % edges.size() & 1) reached |= (reached >> u & 1) << v | (reached >> v & !directed) << u;
    }
    count += reached + 1 == 1 << n;
  }
  return count;
}

int circuits(const Edges& edges, int at, int used) {
  int count = used + 1 == 1 << edges.size() && at == edges[0].first;
  for (size_t i = 0; i < edges.size(); ++i)
    if (edges[i].first == at && !(used >> i & 1)) count += circuits(edges, edges[i].second, used | 1 << i);
  return count;
}

void run() {
  for (int round = 0; round < 200; ++round) {
    int n = draw(1, 4), root = draw(0, n - 1);
    Edges edges(draw(1, 7));
    for (auto& edge : edges) edge = {draw(0, n - 1), draw(0, n - 1)};
    for (size_t i = 0; round % 2 && i < edges.size(); ++i) edges[i].second = edges[(i + 1) % edges.size()].first;
    CHECK(count_spanning_trees<Mint>(n, edges) == trees(n, edges, root, false));
    CHECK(count_arborescences<Mint>(n, edges, root) == trees(n, edges, root, true));
    CHECK(count_eulerian_circuits<Mint>(n, edges) == circuits(edges, edges[0].second, 1));
  }
  std::vector<std::tuple<int, int, long long>> weighted{{0, 1, 2}, {1, 2, 3}, {0, 2, 10000000000}};
  CHECK(count_spanning_trees<Mint>(3, weighted) == 50000000006);
}
