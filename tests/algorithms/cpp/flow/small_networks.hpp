// Random small networks with bounds, and every flow within them.
#pragma once
#include "../../check.hpp"

struct SmallNetwork {
  struct Edge {
    int from, to, lower, upper, cost;
  };
  int n;
  std::vector<Edge> edges;

  SmallNetwork(int vertices, int lowest) : n(vertices), edges(draw(0, 6)) {
    for (Edge& edge : edges) {
      int lower = draw(0, 1) ? 0 : draw(lowest, 2), from = draw(0, n - 1), to = draw(0, n - 1);
      edge = {from, to, lower, lower + (int)draw(0, 3), (int)draw(-5, 5)};
    }
  }
  // What each vertex sends more than it receives, and the cost.
  std::pair<std::vector<int>, int> outcome(const std::vector<int>& flow) const {
    std::vector<int> supply(n);
    int cost = 0;
    for (int e = 0; e < (int)edges.size(); ++e) {
      CHECK(edges[e].lower <= flow[e] && flow[e] <= edges[e].upper);
      supply[edges[e].from] += flow[e], supply[edges[e].to] -= flow[e], cost += flow[e] * edges[e].cost;
    }
    return {supply, cost};
  }
  template <class Solved> std::pair<std::vector<int>, int> outcome_of(const Solved& solved) const {
    std::vector<int> flow;
    for (int e = 0; e < (int)edges.size(); ++e) flow.push_back(solved.flow_on(e));
    return outcome(flow);
  }
  // The least cost of each possible vector of supplies.
  std::map<std::vector<int>, int> cheapest() const {
    std::map<std::vector<int>, int> best;
    std::vector<int> flow;
    for (const Edge& edge : edges) flow.push_back(edge.lower);
    while (true) {
      auto [supply, cost] = outcome(flow);
      int &least = best.emplace(supply, cost).first->second, e = 0;
      least = std::min(least, cost);
      for (; e < (int)edges.size() && flow[e] == edges[e].upper; ++e) flow[e] = edges[e].lower;
      if (e == (int)edges.size()) return best;
      ++flow[e];
    }
  }
};
