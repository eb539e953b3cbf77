// Disjoint sets that know how the unknown values of their items differ, under xor or any other group.
// Also: xor_dsu, parity_dsu, bipartite_dsu, group_unionfind
// Complexity: O(alpha(n)) amortized per operation
//
// GroupDsu(n, identity, op, inverse): items 0..n-1 with unknown values. op need not commute. The values need ==,
//   and have the type that op returns; see WideProductType.
//   merge(a, b, d): records value[a] == op(value[b], d). If that contradicts what is known, it changes
//     nothing and returns false.
//   difference(a, b): that d. The items must be in one group.
//   find(x), same(a, b), size(x): as in Dsu.
//
// Example:
//   GroupDsu sides(3, 0, std::bit_xor<>(), [](auto x) { return x; });
//   assert(sides.merge(0, 1, 1) && sides.merge(1, 2, 1) && sides.difference(0, 2) == 0 && !sides.merge(0, 2, 1));
#pragma once
#include <cassert>
#include <utility>
#include <vector>

#include "wide_product_type.hpp"

template <class T, class Op, class Inverse> class GroupDsu {
 public:
  using Value = typename std::vector<T>::value_type;  // T, but left to the deduction guide below.

  GroupDsu(int n, Value identity, Op operation, Inverse inversion)
      : op(operation), inverse(inversion), parent(n, -1), offset(n, identity) {}

  bool same(int a, int b) { return find(a) == find(b); }
  int size(int x) { return -parent[find(x)]; }

  int find(int x) {
    assert(0 <= x && x < (int)parent.size());
    int above = parent[x];
    if (above < 0) return x;
    parent[x] = find(above);
    offset[x] = op(T(offset[above]), T(offset[x]));
    return parent[x];
  }

  T difference(int a, int b) {
    [[maybe_unused]] bool known = same(a, b);
    assert(known);
    return op(T(inverse(T(offset[b]))), T(offset[a]));
  }

  bool merge(int a, int b, T d) {
    int lower = find(a), upper = find(b);
    if (lower == upper) return difference(a, b) == d;
    T gap = op(T(op(T(offset[b]), d)), T(inverse(T(offset[a]))));
    if (parent[upper] > parent[lower]) {
      std::swap(upper, lower);
      gap = inverse(gap);
    }
    parent[upper] += parent[lower];
    parent[lower] = upper;
    offset[lower] = gap;
    return true;
  }

 private:
  Op op;
  Inverse inverse;
  std::vector<int> parent;  // For a leader, minus the size of its group.
  std::vector<T> offset;    // value[x] == op(value[parent[x]], offset[x])
};

template <class T, class Op, class Inverse>
GroupDsu(int, T, Op, Inverse) -> GroupDsu<WideProductType<T, T, Op>, Op, Inverse>;
