// Components of an undirected graph whose edges come and go, answered offline.
// Also: offline_dynamic_connectivity, dynacon
// Complexity: O(log q log n) per operation
//
// DynamicConnectivity(n): records changes to n vertices of value 0, and queries between them.
//   add_edge(a, b), remove_edge(a, b): one copy of an edge. What is removed must be present.
//   add_value(v, x): adds x to the value of v.
//   query(): marks this moment, and returns its index, counting from 0.
//   run(answer): calls answer(index, sets) for each query in order. `sets` has find(v), same(a, b), size(v),
//     count(), and sum(v) of the values in v's component.
//
// Example:
//   DynamicConnectivity graph(2);
//   graph.add_edge(0, 1), graph.query(), graph.remove_edge(1, 0), graph.query();
//   graph.run([](int i, const auto& sets) { assert(sets.same(0, 1) == (i == 0)); });
#pragma once
#include <algorithm>
#include <tuple>
#include <utility>
#include <vector>

#include "../data_structure/rollback_dsu.hpp"
#include "offline_deletion.hpp"

class DynamicConnectivity {
 public:
  struct Sets : RollbackDsu {
    std::vector<long long> sums;  // At each leader.
    explicit Sets(int vertices) : RollbackDsu(vertices), sums(vertices) {}
    long long sum(int v) const { return sums[find(v)]; }
  };

  explicit DynamicConnectivity(int vertices) : n(vertices) {}
  void add_edge(int a, int b) { history.insert({std::min(a, b), std::max(a, b), 0}); }
  void remove_edge(int a, int b) { history.erase({std::min(a, b), std::max(a, b), 0}); }
  void add_value(int v, long long x) { history.insert({v, v, x}); }
  int query() { return history.query(); }
  template <class Answer> void run(Answer answer) const {
    Sets sets(n);
    std::vector<std::tuple<int, int, long long>> before;  // A snapshot, and a leader with its old sum.
    auto add = [&](const Change& change) {
      auto [a, b, x] = change;
      long long total = sets.sum(a) + x + (sets.same(a, b) ? 0 : sets.sum(b));
      int state = sets.snapshot();
      sets.merge(a, b);
      int leader = sets.find(a);
      before.emplace_back(state, leader, std::exchange(sets.sums[leader], total));
    };
    auto undo = [&](const Change&) {
      auto [state, leader, sum] = before.back();
      before.pop_back();
      sets.rollback(state);
      sets.sums[leader] = sum;
    };
    history.run(add, undo, [&](int index) { answer(index, std::as_const(sets)); });
  }

 private:
  using Change = std::tuple<int, int, long long>;  // Joins two vertices, and adds to their component's sum.
  int n;
  OfflineDeletion<Change> history;
};
