// Disjoint sets that know the differences between the unknown values of their items.
// Also: weighted_dsu, weighted_unionfind, unionfind_with_potential, dsu_with_potential, weighted_uf
// Complexity: O(alpha(n)) amortized per operation
//
// PotentialDsu<T>(n): items 0..n-1 with unknown values. T is long long by default, and may be a modint.
//   merge(a, b, d): records value[a] - value[b] == d. If that contradicts what is known, it changes
//     nothing and returns false.
//   difference(a, b): value[a] - value[b]. The items must be in one group.
//   find(x), same(a, b), size(x): as in Dsu.
//
// Example:
//   PotentialDsu<long long> heights(3);
//   assert(heights.merge(0, 1, 5) && heights.merge(1, 2, -2));
//   assert(heights.difference(0, 2) == 3 && !heights.merge(2, 0, 3));
#pragma once
#include <cassert>
#include <utility>
#include <vector>

template <class T = long long> class PotentialDsu {
 public:
  explicit PotentialDsu(int n = 0) : parent(n, -1), offset(n) {}

  int find(int x) { return climb(x).first; }
  bool same(int a, int b) { return find(a) == find(b); }
  int size(int x) { return -parent[find(x)]; }

  T difference(int a, int b) {
    assert(same(a, b));
    return climb(a).second - climb(b).second;
  }

  bool merge(int a, int b, T d) {
    auto [upper, above_a] = climb(a);
    auto [lower, above_b] = climb(b);
    T gap = above_a - above_b - d;  // value[lower] - value[upper]
    if (upper == lower) return gap == T();
    if (parent[upper] > parent[lower]) std::swap(upper, lower), gap = T() - gap;
    parent[upper] += parent[lower];
    parent[lower] = upper, offset[lower] = gap;
    return true;
  }

 private:
  std::vector<int> parent;  // For a leader, minus the size of its group.
  std::vector<T> offset;    // value[x] - value[parent[x]]

  // The leader, and value[x] - value[leader].
  std::pair<int, T> climb(int x) {
    assert(0 <= x && x < (int)parent.size());
    T total = T();
    for (; parent[x] >= 0; x = parent[x]) {
      int above = parent[x];
      if (parent[above] >= 0) offset[x] = offset[x] + offset[above], parent[x] = parent[above];
      total = total + offset[x];
    }
    return {x, total};
  }
};
