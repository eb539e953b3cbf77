// Disjoint sets: merge groups and ask whether two items are in the same one.
// Also: unionfind, union_find, uf, disjoint_set, disjoint_set_union
// Complexity: O(alpha(n)) amortized per operation
//
// Dsu(n): items 0..n-1, each in a group of its own.
//   find(x): the leader of x's group.
//   merge(a, b): joins two groups; false if they were one already.
//   same(a, b): whether a and b are in one group.
//   size(x): the number of items in x's group.
//   count(): the number of groups.
//   groups(): every group, ascending, in the order of their smallest items. O(n).
//
// Example:
//   Dsu sets(4);
//   assert(sets.merge(0, 2) && !sets.merge(2, 0));
//   assert(sets.same(0, 2) && sets.size(2) == 2 && sets.count() == 3);
#pragma once
#include <cassert>
#include <cstdint>
#include <utility>
#include <vector>

class Dsu {
 public:
  std::vector<int32_t> parent;  // For a leader, minus the size of its group.
  int group_count;

  explicit Dsu(int n = 0) : parent(n, -1), group_count(n) {}

  int find(int x) {
    assert(0 <= x && x < (int)parent.size());
    return parent[x] < 0 ? x : parent[x] = find(parent[x]);
  }

  bool merge(int a, int b) {
    a = find(a), b = find(b);
    if (a == b) return false;
    if (parent[a] > parent[b]) std::swap(a, b);  // The larger group is a, which stays the leader.
    parent[a] += parent[b];
    parent[b] = a;
    --group_count;
    return true;
  }

  bool same(int a, int b) { return find(a) == find(b); }
  int size(int x) { return -parent[find(x)]; }
  int count() const { return group_count; }
  template <bool Exists = false> auto leader(int) { static_assert(Exists, "write find(x)"); }

  std::vector<std::vector<int>> groups() {
    std::vector<std::vector<int>> result;
    std::vector<int> place(parent.size(), -1);
    for (int x = 0; x < (int)parent.size(); ++x) {
      int& at = place[find(x)];
      if (at < 0) at = (int)result.size(), result.emplace_back();
      result[at].push_back(x);
    }
    return result;
  }
};
