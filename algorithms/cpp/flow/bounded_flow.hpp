// Flow where each edge has a lower bound too: a circulation, or the greatest or least flow.
// Also: lower_bound_flow, flow_with_lower_bounds, flow_with_demands, circulation, min_flow, feasible_flow
// Complexity: two maximum flows for each call
//
// BoundedFlow<Capacity = long long>(n): a directed network of integers. The sum of the lower bounds must fit.
//   add_edge(from, to, lower, upper): returns the edge's index, counting from 0.
//   circulate(): whether a flow exists where every vertex sends what it receives.
//   max_flow(source, sink), min_flow(source, sink): the greatest or least amount >= 0 that can be sent; nullopt
//     if none meets the bounds. Each call starts afresh.
//   flow_on(i): the flow on an edge, after a call that succeeded.
//
// Example:
//   BoundedFlow network(3);
//   network.add_edge(0, 1, 0, 5);
//   network.add_edge(1, 2, 2, 9);
//   assert(network.max_flow(0, 2) == 5 && network.min_flow(0, 2) == 2 && network.flow_on(0) == 2);
//   assert(!network.circulate());
#pragma once
#include <cassert>
#include <limits>
#include <optional>
#include <vector>

#include "max_flow.hpp"

template <class Capacity = long long> class BoundedFlow {
 public:
  explicit BoundedFlow(int vertices) : n(vertices), network(0) {}
  int add_edge(int from, int to, Capacity lower, Capacity upper) {
    assert(0 <= from && from < n && 0 <= to && to < n && lower <= upper);
    edges.push_back({from, to, lower, upper});
    return edges.size() - 1;
  }
  bool circulate() { return meet_bounds(n, n).has_value(); }
  std::optional<Capacity> max_flow(int source, int sink) {
    assert(0 <= source && source < n && 0 <= sink && sink < n && source != sink);
    std::optional<Capacity> amount = meet_bounds(source, sink);
    if (amount) *amount += network.flow(source, sink);
    return amount;
  }
  std::optional<Capacity> min_flow(int source, int sink) {
    assert(0 <= source && source < n && 0 <= sink && sink < n && source != sink);
    std::optional<Capacity> amount = meet_bounds(source, sink);
    if (amount) *amount -= network.flow(sink, source, *amount);
    return amount;
  }
  Capacity flow_on(int i) const { return network.edge(i).flow + edges[i].lower; }

 private:
  struct Edge {
    int from, to;
    Capacity lower, upper;
  };
  int n;
  std::vector<Edge> edges;
  MaxFlow<Capacity> network;

  // Sends the lower bounds outright, and evens out the vertices from the new source n to the new sink n + 1.
  std::optional<Capacity> meet_bounds(int source, int sink) {
    network = MaxFlow<Capacity>(n + 2);
    std::vector<Capacity> received(n), sent(n);
    for (const Edge& edge : edges) {
      network.add_edge(edge.from, edge.to, edge.upper - edge.lower);
      sent[edge.from] += edge.lower;
      received[edge.to] += edge.lower;
    }
    int way_back = network.add_edge(sink, source, std::numeric_limits<Capacity>::max());
    Capacity surplus = 0;
    for (int v = 0; v < n; ++v) {
      if (received[v] < sent[v]) network.add_edge(v, n + 1, sent[v] - received[v]);
      if (received[v] <= sent[v]) continue;
      network.add_edge(n, v, received[v] - sent[v]);
      surplus += received[v] - sent[v];
    }
    if (network.flow(n, n + 1) < surplus) return std::nullopt;
    Capacity amount = network.edge(way_back).flow;
    network.change_edge(way_back, 0, 0);
    return amount;
  }
};
