// Disjoint sets that join two ranges item by item, as when two substrings are known to be equal.
// Also: range_parallel_unionfind, range_unionfind, parallel_dsu
// Complexity: O((n log n + merges) alpha(n)) in all
// Rare: yes
//
// RangeParallelDsu(n): items 0..n-1, each in a group of its own.
//   merge(a, b, length, on_join = nothing): joins a + i with b + i for each i below the length. Whenever
//     two groups become one, it calls on_join(leader, former_leader).
//   find(x), same(a, b), size(x), count(): as in Dsu.
//
// Example:
//   RangeParallelDsu sets(6);
//   sets.merge(0, 2, 4);
//   assert(sets.same(1, 5) && sets.count() == 2);
#pragma once
#include <algorithm>
#include <cassert>
#include <vector>

#include "dsu.hpp"

class RangeParallelDsu {
 public:
  explicit RangeParallelDsu(int items) : n(items), levels(1, Dsu(items)) {
    for (int width = 2; width <= n; width *= 2) levels.emplace_back(n - width + 1);
  }

  int find(int x) { return levels[0].find(x); }
  bool same(int a, int b) { return levels[0].same(a, b); }
  int size(int x) { return levels[0].size(x); }
  int count() const { return levels[0].count(); }

  void merge(int a, int b, int length) { merge(a, b, length, [](int, int) {}); }

  template <class OnJoin> void merge(int a, int b, int length, OnJoin on_join) {
    assert(std::min(a, b) >= 0 && length >= 0 && std::max(a, b) + length <= n);
    if (length == 0) return;
    int level = 31 - __builtin_clz(length), rest = length - (1 << level);
    join(level, a, b, on_join);
    join(level, a + rest, b + rest, on_join);
  }

 private:
  int n;
  std::vector<Dsu> levels;  // Item i of level k stands for the range [i, i + 2^k).

  template <class OnJoin> void join(int level, int a, int b, OnJoin& on_join) {
    Dsu& sets = levels[level];
    int x = sets.find(a), y = sets.find(b);
    if (!sets.merge(x, y)) return;
    if (level == 0) {
      int leader = sets.find(x);
      on_join(leader, leader == x ? y : x);
    } else {
      int half = 1 << (level - 1);
      join(level - 1, a, b, on_join);
      join(level - 1, a + half, b + half, on_join);
    }
  }
};
