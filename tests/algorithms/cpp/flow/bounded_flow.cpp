#include "small_networks.hpp"

void run() {
  for (int round = 0; round < 200; ++round) {
    SmallNetwork given(draw(2, 4), -(round % 2));
    BoundedFlow network(given.n);
    for (auto edge : given.edges) network.add_edge(edge.from, edge.to, edge.lower, edge.upper);
    auto possible = given.cheapest();
    auto sending = [&](int amount) {
      std::vector<int> supply(given.n);
      supply[0] = amount, supply[1] = -amount;
      return supply;
    };
    std::optional<long long> least, greatest;
    for (int amount = 0; amount <= 30; ++amount)
      if (possible.count(sending(amount))) greatest = amount, least = least.value_or(amount);
    CHECK(network.max_flow(0, 1) == greatest && (!greatest || given.outcome_of(network).first == sending(*greatest)));
    CHECK(network.min_flow(0, 1) == least && (!least || given.outcome_of(network).first == sending(*least)));
    CHECK(network.circulate() == (least == 0) && (least != 0 || given.outcome_of(network).first == sending(0)));
  }
}
