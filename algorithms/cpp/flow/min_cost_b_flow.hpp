// The cheapest flow with supplies, lower bounds and negative cycles (capacity scaling).
// Also: b_flow, bflow, min_cost_circulation, min_cost_flow_with_lower_bounds, capacity_scaling
// Complexity: O(m^2 log m log U) for amounts up to U, and usually far less
// Rare: yes
//
// MinCostBFlow(n): a directed network of 64-bit integers, of any sign.
//   add_supply(v, amount): v must send that much more than it receives. A demand is negative.
//   add_edge(from, to, lower, upper, cost): returns the edge's index, counting from 0.
//   solve<Total = long long>(): the least cost, or nullopt if no flow meets the supplies and bounds.
//   flow_on(i): the flow on an edge, after that.
//   potentials(): a solution p of the dual. cost + p[from] - p[to] is >= 0 on an edge below its upper bound,
//     and <= 0 on one above its lower bound. No |p[v]| exceeds n * |cost|.
//
// Example:
//   MinCostBFlow network(2);
//   network.add_supply(0, 1), network.add_supply(1, -1);
//   network.add_edge(0, 1, 0, 5, -3);
//   network.add_edge(1, 0, 2, 9, 1);
//   assert(network.solve() == -11 && network.flow_on(1) == 4);
#pragma once
#include <algorithm>
#include <cassert>
#include <functional>
#include <limits>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

class MinCostBFlow {
 public:
  explicit MinCostBFlow(int vertices) : n(vertices), leaving(n), excess(n), potential(n) {}
  void add_supply(int v, long long amount) {
    assert(0 <= v && v < n);
    excess[v] += amount;
  }
  int add_edge(int from, int to, long long lower, long long upper, long long cost) {
    assert(lower <= upper);
    add_supply(from, -lower);
    add_supply(to, lower);
    leaving[from].push_back(arcs.size());
    arcs.push_back({from, to, upper - lower, cost});
    leaving[to].push_back(arcs.size());
    arcs.push_back({to, from, 0, -cost});
    lowers.push_back(lower);
    return lowers.size() - 1;
  }
  template <class Total = long long> std::optional<Total> solve() {
    long long largest = 0, unit = 1;
    for (const Arc& arc : arcs) largest = std::max(largest, arc.residual);
    while (unit <= largest / 2) unit *= 2;
    // A phase sees only the arcs with room for a unit, and first fills those of negative reduced cost.
    for (; unit > 0; unit /= 2) {
      for (int id = 0; id < (int)arcs.size(); ++id)
        if (arcs[id].residual >= unit && reduced_cost(arcs[id]) < 0) send(id, arcs[id].residual);
      while (augment(unit)) continue;
    }
    if (std::count(excess.begin(), excess.end(), 0) != n) return std::nullopt;
    Total total = 0;
    for (int i = 0; i < (int)lowers.size(); ++i) total += Total(flow_on(i)) * arcs[2 * i].cost;
    return total;
  }
  long long flow_on(int i) const { return lowers[i] + arcs[2 * i + 1].residual; }
  std::vector<long long> potentials() const {
    std::vector<long long> least(n);
    for (int round = 0; round < n; ++round)
      for (const Arc& arc : arcs)
        if (arc.residual > 0) least[arc.to] = std::min(least[arc.to], least[arc.from] + arc.cost);
    return least;
  }

 private:
  struct Arc {
    int from, to;
    long long residual, cost;
  };
  int n;
  std::vector<Arc> arcs;  // Arc id ^ 1 is the reverse of arc id.
  std::vector<std::vector<int>> leaving;
  std::vector<long long> excess, potential, lowers;

  long long reduced_cost(const Arc& arc) const { return arc.cost + potential[arc.from] - potential[arc.to]; }
  void send(int id, long long amount) {
    arcs[id].residual -= amount;
    arcs[id ^ 1].residual += amount;
    excess[arcs[id].from] -= amount;
    excess[arcs[id].to] += amount;
  }
  // Dijkstra from all vertices with a unit to spare, as far as one that lacks a unit.
  bool augment(long long unit) {
    using Visit = std::pair<long long, int>;
    std::priority_queue<Visit, std::vector<Visit>, std::greater<>> heap;
    std::vector<long long> distance(n, std::numeric_limits<long long>::max());
    std::vector<int> arrival(n, -1);
    for (int v = 0; v < n; ++v)
      if (excess[v] >= unit) heap.emplace(distance[v] = 0, v);
    while (!heap.empty()) {
      auto [length, v] = heap.top();
      heap.pop();
      if (length > distance[v]) continue;
      if (excess[v] <= -unit) {
        for (int u = 0; u < n; ++u) potential[u] += std::min(distance[u], length);
        long long amount = -excess[v];
        int start = v;
        for (; arrival[start] != -1; start = arcs[arrival[start]].from)
          amount = std::min(amount, arcs[arrival[start]].residual);
        amount = std::min(amount, excess[start]);
        for (; v != start; v = arcs[arrival[v]].from) send(arrival[v], amount);
        return true;
      }
      for (int id : leaving[v]) {
        const Arc& arc = arcs[id];
        if (arc.residual < unit || length + reduced_cost(arc) >= distance[arc.to]) continue;
        distance[arc.to] = length + reduced_cost(arc);
        arrival[arc.to] = id;
        heap.emplace(distance[arc.to], arc.to);
      }
    }
    return false;
  }
};
