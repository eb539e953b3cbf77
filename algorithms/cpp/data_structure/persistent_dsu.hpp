// Disjoint sets that keep all their earlier versions.
// Also: persistent_unionfind, persistent_union_find
// Complexity: O(log^2 n) per operation
// Rare: yes
//
// PersistentDsu(n): in version 0, the items 0..n-1 are each in a group of their own.
//   merge(version, a, b): the version in which the groups of a and b are joined.
//   find(version, x), same(version, a, b), size(version, x): as in Dsu.
//
// Example:
//   PersistentDsu sets(3);
//   int first = sets.merge(0, 0, 1), second = sets.merge(first, 1, 2);
//   assert(!sets.same(first, 0, 2) && sets.size(second, 0) == 3);
#pragma once
#include <utility>

#include "persistent_array.hpp"

class PersistentDsu {
 public:
  explicit PersistentDsu(int n) : parent(n, -1) {}

  int find(int version, int x) const {
    int above = parent.get(version, x);
    return above < 0 ? x : find(version, above);
  }

  int merge(int version, int a, int b) {
    a = find(version, a);
    b = find(version, b);
    if (a == b) return version;
    int size_a = size(version, a), size_b = size(version, b);
    if (size_a < size_b) std::swap(a, b);
    return parent.set(parent.set(version, b, a), a, -size_a - size_b);
  }

  bool same(int version, int a, int b) const { return find(version, a) == find(version, b); }
  int size(int version, int x) const { return -parent.get(version, find(version, x)); }

 private:
  PersistentArray<int> parent;  // For a leader, minus the size of its group.
};
