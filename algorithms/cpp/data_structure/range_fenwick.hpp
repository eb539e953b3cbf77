// Range additions and range sums, with two Fenwick trees.
// Also: range_add_fenwick, range_add_range_sum, range_bit, dual_fenwick, range_add_point_get
// Complexity: O(n) to build, O(log n) per operation
//
// RangeFenwick<T>(n), RangeFenwick<T>(values): n zeros, or the given values. T is as in Fenwick, and
//   must hold n times the total of the amounts added.
//   add(l, r, x): adds x to every item of [l, r).
//   prefix(r), sum(l, r), get(i), size(): as in Fenwick.
//
// Example:
//   RangeFenwick sums(5);
//   sums.add(0, 4, 2), sums.add(3, 5, 10);
//   assert(sums.sum(2, 5) == 24 && sums.get(3) == 12);
#pragma once
#include <cassert>
#include <vector>

#include "fenwick.hpp"
#include "sum_type.hpp"

template <class T = long long> class RangeFenwick {
 public:
  explicit RangeFenwick(int n = 0) : slopes(n), offsets(n) {}
  template <class Item>
  explicit RangeFenwick(const std::vector<Item>& values) : slopes((int)values.size()), offsets(values) {}

  int size() const { return slopes.size(); }
  T prefix(int r) const { return slopes.prefix(r) * T(r) + offsets.prefix(r); }
  T get(int i) const { return sum(i, i + 1); }

  T sum(int l, int r) const {
    assert(l <= r);
    return prefix(r) - prefix(l);
  }

  void add(int l, int r, T x) {
    assert(0 <= l && l <= r && r <= size());
    add_from(l, x);
    add_from(r, -x);
  }

 private:
  Fenwick<T> slopes, offsets;

  void add_from(int i, T x) {
    if (i == size()) return;
    slopes.add(i, x);
    offsets.add(i, -x * T(i));
  }
};

template <class Item> RangeFenwick(std::vector<Item>) -> RangeFenwick<SumType<Item>>;
