using Network = MinCostFlow<>;

// The least cost of each amount, by sending one unit at a time along a path from Bellman-Ford.
std::vector<long long> costs_by_amount(int n, std::vector<Network::Edge> edges) {
  for (std::vector<long long> costs = {0};;) {
    std::vector<long long> distance(n, LLONG_MAX), via(n);
    distance[0] = 0;
    for (int pass = 0; pass < n; ++pass)
      for (int i = 0; i < 2 * (int)edges.size(); ++i) {
        auto [from, to, capacity, flow, cost] = edges[i / 2];
        if (i % 2) std::swap(from, to), cost = -cost;
        if (flow != (i % 2 ? 0 : capacity) && distance[from] != LLONG_MAX && distance[from] + cost < distance[to])
          distance[to] = distance[from] + cost, via[to] = i;
      }
    if (distance[n - 1] == LLONG_MAX) return costs;
    costs.push_back(costs.back() + distance[n - 1]);
    for (int v = n - 1; v != 0;) {
      auto& e = edges[via[v] / 2];
      e.flow += via[v] % 2 ? -1 : 1, v = via[v] % 2 ? e.to : e.from;
    }
  }
}

// Tenths are not exact, so paths that tie differ by rounding errors.
void check_real_costs() {
  for (int round = 0; round < 30; ++round) {
    MinCostFlow<int, double> real(12);
    MinCostFlow<int, int> whole(12);
    for (int e = 0; e < 200; ++e) {
      int from = draw(0, 11), to = draw(0, 11), cost = draw(1, 3);
      real.add_edge(from, to, 1, cost / 10.0), whole.add_edge(from, to, 1, cost);
    }
    auto found = real.flow(0, 1);
    auto expected = whole.flow(0, 1);
    CHECK(found.first == expected.first && std::abs(found.second * 10 - expected.second) < 1e-9);
  }
}

void run() {
  check_real_costs();
  for (int round = 0; round < 200; ++round) {
    int n = draw(2, 7);
    Network network(n);
    auto height = draw_vector<long long>(n, 0, round % 2 * 9);  // Makes negative costs, but no negative cycle.
    bool many_ties = round % 10 < 2;
    for (int i = 0, m = many_ties ? 25 * n : draw(0, 5 * n); i < m; ++i) {
      int a = draw(0, n - 1), b = draw(0, n - 1);
      long long cost = (draw(0, many_ties ? 1 : 6) + height[a] - height[b]) * (round % 3 ? 1 : 1LL << 48);
      CHECK(network.add_edge(a, b, draw(0, 3), cost) == i);
    }
    std::vector<long long> costs = costs_by_amount(n, network.edges()), outflow(n);
    long long most = costs.size() - 1, limit = draw(0, most), paid = 0;
    std::vector<Network::Corner> corners;
    for (int k = 0; k <= limit; ++k)
      if (k == 0 || k == limit || costs[k - 1] + costs[k + 1] != 2 * costs[k]) corners.push_back({k, costs[k]});
    CHECK(network.slope(0, n - 1, limit) == corners);
    CHECK(network.flow(0, n - 1) == Network::Corner(most - limit, costs[most] - costs[limit]));
    for (auto e : network.edges()) {
      CHECK(0 <= e.flow && e.flow <= e.capacity);
      outflow[e.from] += e.flow, outflow[e.to] -= e.flow, paid += e.flow * e.cost;
    }
    CHECK(paid == costs[most]);
    for (int v = 0; v < n - 1; ++v) CHECK(outflow[v] == (v == 0 ? most : 0));
  }
}
