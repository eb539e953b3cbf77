#include "small_networks.hpp"

void run() {
  for (int round = 0; round < 200; ++round) {
    SmallNetwork given(draw(1, 4), -2);
    auto possible = given.cheapest();
    std::vector<int> supply = std::next(possible.begin(), draw(0, possible.size() - 1))->first;
    if (round % 3 == 0) ++supply[draw(0, given.n - 1)], supply[0] -= draw(0, 3) > 0;
    MinCostBFlow network(given.n), scaled(given.n);
    const long long factor = 1000000007;
    for (int v = 0; v < given.n; ++v) network.add_supply(v, supply[v]), scaled.add_supply(v, supply[v] * factor);
    for (auto [from, to, lower, upper, cost] : given.edges) {
      network.add_edge(from, to, lower, upper, cost);
      scaled.add_edge(from, to, lower * factor, upper * factor, cost);
    }
    auto total = network.solve();
    CHECK(total.has_value() == possible.count(supply));
    if (!total) continue;
    CHECK(total == possible[supply] && given.outcome_of(network) == std::make_pair(supply, possible[supply]));
    CHECK(scaled.solve() == *total * factor);
    auto potential = network.potentials();
    for (int e = 0; e < (int)given.edges.size(); ++e) {
      auto [from, to, lower, upper, cost] = given.edges[e];
      long long reduced = cost + potential[from] - potential[to];
      CHECK((network.flow_on(e) == upper || reduced >= 0) && (network.flow_on(e) == lower || reduced <= 0));
    }
  }
}
