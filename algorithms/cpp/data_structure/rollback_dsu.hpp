// Disjoint sets whose merges can be undone, latest first.
// Also: undo_dsu, dsu_with_rollback, rollback_unionfind, union_find_rollback
// Complexity: O(log n) per operation, O(1) per undone merge
//
// RollbackDsu(n): items 0..n-1, each in a group of its own.
//   find(x), merge(a, b), same(a, b), size(x), count(): as in Dsu.
//   snapshot(): a number that names the present state.
//   rollback(state): undoes every merge since that snapshot. Later snapshots become invalid.
//
// Example:
//   RollbackDsu sets(3);
//   sets.merge(0, 1);
//   int state = sets.snapshot();
//   sets.merge(1, 2), sets.rollback(state);
//   assert(sets.same(0, 1) && !sets.same(1, 2));
#pragma once
#include <cassert>
#include <utility>
#include <vector>

class RollbackDsu {
 public:
  explicit RollbackDsu(int n = 0) : parent(n, -1) {}

  int find(int x) const {
    assert(0 <= x && x < (int)parent.size());
    while (parent[x] >= 0) x = parent[x];
    return x;
  }

  bool merge(int a, int b) {
    a = find(a), b = find(b);
    if (a == b) return false;
    if (parent[a] > parent[b]) std::swap(a, b);
    history.emplace_back(b, parent[b]);
    parent[a] += parent[b];
    parent[b] = a;
    return true;
  }

  bool same(int a, int b) const { return find(a) == find(b); }
  int size(int x) const { return -parent[find(x)]; }
  int count() const { return (int)parent.size() - snapshot(); }
  int snapshot() const { return (int)history.size(); }

  void rollback(int state) {
    assert(0 <= state && state <= snapshot());
    for (; snapshot() > state; history.pop_back()) {
      auto [child, before] = history.back();
      parent[parent[child]] -= before;
      parent[child] = before;
    }
  }

 private:
  std::vector<int> parent;                   // For a leader, minus the size of its group.
  std::vector<std::pair<int, int>> history;  // Each deposed leader, and what `parent` held for it.
};
