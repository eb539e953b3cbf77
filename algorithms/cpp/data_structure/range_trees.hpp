// Ready-made segment trees: range add and range assign, with range minimum, maximum or sum.
// Also: range_add, range_assign, range_min, range_max, range_sum, starry_sky_tree
// Complexity: O(n) to build, O(log n) per operation
//
// RangeMinTree<T>(n), RangeMinTree<T>(values): n zeros, or the given values converted to T. By default T is
//   long long, or the values' type if that is not a narrower integer.
//   add(l, r, x): adds x to every item of [l, r).
//   assign(l, r, x): sets every item of [l, r) to x.
//   prod(l, r): the minimum of [l, r); the largest T if l == r.
//   get, set, all_prod, max_right, min_left: as in LazySegmentTree.
// RangeMaxTree<T>: the same with the maximum; the lowest T if l == r.
// RangeSumTree<T>: the same with the sum, which must fit in T. T may be a modint.
//
// Example:
//   RangeSumTree<long long> sums(5);
//   sums.assign(0, 4, 2), sums.add(3, 5, 10);
//   assert(sums.prod(2, 5) == 24);
//   RangeMinTree lowest(std::vector<int>{5, 3, 8});
//   lowest.add(1, 3, 4);
//   assert(lowest.prod(0, 3) == 5);
#pragma once
#include <limits>
#include <vector>

#include "lazy_segment_tree.hpp"
#include "sum_type.hpp"

namespace range_trees_detail {
template <class T> struct Min {
  static T identity() { return std::numeric_limits<T>::max(); }
  static T repeated(T x, int) { return x; }
  T operator()(T a, T b) const { return b < a ? b : a; }
};

template <class T> struct Max {
  static T identity() { return std::numeric_limits<T>::lowest(); }
  static T repeated(T x, int) { return x; }
  T operator()(T a, T b) const { return a < b ? b : a; }
};

template <class T> struct Sum {
  static T identity() { return T(); }
  static T repeated(T x, int times) { return x * T(times); }
  T operator()(T a, T b) const { return a + b; }
};

// Clears an item if `clears`, then adds the amount.
template <class T> struct Change {
  T amount;
  bool clears;
};

template <class T, class Op> struct Act {
  T operator()(Change<T> change, T x, int length) const {
    return T((change.clears ? T() : x) + Op::repeated(change.amount, length));
  }
};

template <class T> struct Compose {
  Change<T> operator()(Change<T> newer, Change<T> older) const {
    return newer.clears ? newer : Change<T>{T(older.amount + newer.amount), older.clears};
  }
};

template <class T, class Op> struct Tree : LazySegmentTree<T, Change<T>, Op, Act<T, Op>, Compose<T>> {
  explicit Tree(int count = 0) : Tree(std::vector<T>(count)) {}
  template <class Item> explicit Tree(const std::vector<Item>& values)
      : Tree::LazySegmentTree(std::vector<T>(values.begin(), values.end()), Op::identity(), {}, {}, {}, {}) {}

  void add(int l, int r, T x) { Tree::LazySegmentTree::apply(l, r, {x, false}); }
  void assign(int l, int r, T x) { Tree::LazySegmentTree::apply(l, r, {x, true}); }
  template <class... Arguments> auto apply(Arguments...) {
    static_assert(!sizeof(T), "write add(l, r, x) or assign(l, r, x)");
  }
};
}  // namespace range_trees_detail

template <class T = long long> struct RangeMinTree : range_trees_detail::Tree<T, range_trees_detail::Min<T>> {
  using range_trees_detail::Tree<T, range_trees_detail::Min<T>>::Tree;
};
template <class T = long long> struct RangeMaxTree : range_trees_detail::Tree<T, range_trees_detail::Max<T>> {
  using range_trees_detail::Tree<T, range_trees_detail::Max<T>>::Tree;
};
template <class T = long long> struct RangeSumTree : range_trees_detail::Tree<T, range_trees_detail::Sum<T>> {
  using range_trees_detail::Tree<T, range_trees_detail::Sum<T>>::Tree;
};

template <class T> RangeMinTree(std::vector<T>) -> RangeMinTree<SumType<T>>;
template <class T> RangeMaxTree(std::vector<T>) -> RangeMaxTree<SumType<T>>;
template <class T> RangeSumTree(std::vector<T>) -> RangeSumTree<SumType<T>>;
template <class T = long long> RangeMinTree(int) -> RangeMinTree<T>;
template <class T = long long> RangeMaxTree(int) -> RangeMaxTree<T>;
template <class T = long long> RangeSumTree(int) -> RangeSumTree<T>;
