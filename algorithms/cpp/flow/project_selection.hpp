// Chooses a subset of items at the least cost, where costs depend on pairs (minimum cut).
// Also: psp, burn_bury, moyasu_umeru, closure_problem, maximum_weight_closure, graph_cut
// Complexity: one maximum flow
//
// ProjectSelection(n): items 0..n-1, each chosen or not. A profit is a negative cost. The sums must fit in 64 bits.
//   add_cost(i, if_chosen, if_not = 0): of any sign.
//   add_penalty(i, j, cost): a cost >= 0 if i is chosen and j is not.
//   require(i, j): i may be chosen only together with j.
//   add_pair_cost(i, j, neither, only_j, only_i, both): needs neither + both <= only_i + only_j.
//   reward_all(items, gain), reward_none(items, gain): a gain >= 0 if all of them are chosen, or none is.
//   min_cost(): the pair of the least total and, for each item, whether it is chosen.
//
// Example:
//   ProjectSelection plan(2);
//   plan.add_cost(0, -10);
//   plan.add_cost(1, 4);
//   plan.require(0, 1);
//   auto [cost, chosen] = plan.min_cost();
//   assert(cost == -6 && chosen[0] && chosen[1]);
#pragma once
#include <cassert>
#include <limits>
#include <tuple>
#include <utility>
#include <vector>

#include "max_flow.hpp"

class ProjectSelection {
 public:
  explicit ProjectSelection(int items) : n(items), extra(items) {}
  void add_cost(int i, long long if_chosen, long long if_not = 0) {
    assert(0 <= i && i < n);
    base += if_not;
    extra[i] += if_chosen - if_not;
  }
  void add_penalty(int i, int j, long long cost) {
    assert(0 <= i && i < (int)extra.size() && 0 <= j && j < (int)extra.size() && cost >= 0);
    penalties.emplace_back(i, j, cost);
  }
  void require(int i, int j) { add_penalty(i, j, std::numeric_limits<long long>::max()); }
  void add_pair_cost(int i, int j, long long neither, long long only_j, long long only_i, long long both) {
    assert(neither + both <= only_i + only_j && "a minimum cut cannot express these costs");
    add_cost(i, both - only_j);
    add_cost(j, only_j, neither);
    add_penalty(i, j, only_i + only_j - neither - both);
  }
  template <class Item = int> void reward_all(const std::vector<Item>& items, long long gain) {
    assert(gain >= 0);
    extra.push_back(-gain);
    for (int i : items) require(extra.size() - 1, i);
  }
  template <class Item = int> void reward_none(const std::vector<Item>& items, long long gain) {
    assert(gain >= 0);
    base -= gain;
    extra.push_back(gain);
    for (int i : items) require(i, extra.size() - 1);
  }
  std::pair<long long, std::vector<bool>> min_cost() const {
    int source = extra.size(), sink = source + 1;  // The chosen items stay on the source's side.
    MaxFlow<long long> network(sink + 1);
    unsigned long long total = base;
    for (int i = 0; i < source; ++i) {
      if (extra[i] > 0) network.add_edge(i, sink, extra[i]);
      if (extra[i] >= 0) continue;
      network.add_edge(source, i, -extra[i]);
      total += extra[i];
    }
    for (auto [i, j, cost] : penalties) network.add_edge(i, j, cost);
    total += network.flow(source, sink);
    std::vector<bool> chosen = network.min_cut(source);
    chosen.resize(n);
    return {(long long)total, chosen};
  }

 private:
  int n;
  // Unsigned, so that it may wrap on the way: costs of 10^18 that forbid a choice cancel out in the end.
  unsigned long long base = 0;   // The cost of choosing nothing.
  std::vector<long long> extra;  // What choosing each adds to it. Every reward is one more, hidden item.
  std::vector<std::tuple<int, int, long long>> penalties;
};
