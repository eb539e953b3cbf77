// Range sums of an array whose items change (Fenwick tree).
// Also: fenwick_tree, bit, binary_indexed_tree, point_add_range_sum
// Complexity: O(n) to build, O(log n) per operation
//
// Fenwick<T>(n), Fenwick<T>(values): n zeros, or the given values. By default T is long long, or the
//   values' type if that is not a narrower integer.
//   add(i, x): adds x to item i.
//   prefix(r): the sum of [0, r).
//   sum(l, r): the sum of [l, r).
//   get(i): item i.
//   size(): n.
//   lower_bound(target): the first i with prefix(i + 1) >= target, or n. No item may be negative.
//
// Example:
//   Fenwick<long long> sums(5);
//   sums.add(1, 10), sums.add(3, 5);
//   assert(sums.sum(1, 4) == 15 && sums.lower_bound(11) == 3);
#pragma once
#include <cassert>
#include <utility>
#include <vector>

#include "sum_type.hpp"

template <class T = long long> class Fenwick {
 public:
  std::vector<T> tree;  // tree[r - 1] is the sum of [r - (r & -r), r).

  explicit Fenwick(int n = 0) : tree(n) {}
  explicit Fenwick(std::vector<T> values) : tree(std::move(values)) {
    for (int i = 1; i <= size(); ++i)
      if (i + (i & -i) <= size()) tree[i + (i & -i) - 1] += tree[i - 1];
  }
  template <class Item>
  explicit Fenwick(const std::vector<Item>& values) : Fenwick(std::vector<T>(values.begin(), values.end())) {}

  int size() const { return (int)tree.size(); }

  void add(int i, T x) {
    assert(0 <= i && i < size());
    for (++i; i <= size(); i += i & -i) tree[i - 1] += x;
  }

  T prefix(int r) const {
    assert(0 <= r && r <= size());
    T total = T();
    for (; r > 0; r -= r & -r) total += tree[r - 1];
    return total;
  }

  T sum(int l, int r) const {
    assert(l <= r);
    return prefix(r) - prefix(l);
  }

  T get(int i) const { return sum(i, i + 1); }

  int lower_bound(T target) const {
    int i = 0;
    for (int step = 1 << (31 - __builtin_clz(size() | 1)); step > 0; step /= 2) {
      if (i + step <= size() && tree[i + step - 1] < target) {
        i += step;
        target -= tree[i - 1];
      }
    }
    return i;
  }
};

template <class T> Fenwick(std::vector<T>) -> Fenwick<SumType<T>>;
