// A ready-made segment tree: multiply and add on a range, with range sums.
// Also: range_affine, range_affine_range_sum, range_multiply, range_mul_add
// Complexity: O(n) to build, O(log n) per operation
//
// RangeAffineTree<T>(n), RangeAffineTree<T>(values): n zeros, or the given values. T is any modint, or a
//   number that holds every sum and every product of factors. By default it is as in Fenwick.
//   apply(l, r, a, b): replaces every item x of [l, r) by a * x + b.
//   apply(i, {a, b}): the same for item i.
//   add(l, r, x), multiply(l, r, x), assign(l, r, x): the common cases of that.
//   prod(l, r), sum(l, r): the sum of [l, r).
//   get, set, all_prod, max_right, min_left: as in LazySegmentTree.
//
// Example:
//   RangeAffineTree tree(std::vector<int>{1, 2, 3});
//   tree.apply(0, 2, 10, 5), tree.multiply(1, 3, 2);
//   assert(tree.sum(0, 3) == 15 + 50 + 6);
#pragma once
#include <functional>
#include <vector>

#include "affine_map.hpp"
#include "lazy_segment_tree.hpp"
#include "sum_type.hpp"

namespace range_affine_tree_detail {
template <class T> struct Act {
  T operator()(const AffineMap<T>& f, T sum, int length) const { return f.a * sum + f.b * T(length); }
};

template <class T> struct Compose {
  AffineMap<T> operator()(const AffineMap<T>& newer, const AffineMap<T>& older) const { return newer.after(older); }
};

template <class T> using Tree = LazySegmentTree<T, AffineMap<T>, std::plus<T>, Act<T>, Compose<T>>;
}  // namespace range_affine_tree_detail

template <class T = long long> class RangeAffineTree : public range_affine_tree_detail::Tree<T> {
  using Tree = range_affine_tree_detail::Tree<T>;

 public:
  explicit RangeAffineTree(int count = 0) : Tree(count, T(), {}, {}, {}, {}) {}
  template <class Item> explicit RangeAffineTree(const std::vector<Item>& values) : Tree(values, T(), {}, {}, {}, {}) {}

  using Tree::apply;
  void apply(int l, int r, T a, T b) { apply(l, r, AffineMap<T>{a, b}); }
  void add(int l, int r, T x) { apply(l, r, 1, x); }
  void multiply(int l, int r, T x) { apply(l, r, x, 0); }
  void assign(int l, int r, T x) { apply(l, r, 0, x); }
  T sum(int l, int r) const { return this->prod(l, r); }
};

template <class Item> RangeAffineTree(std::vector<Item>) -> RangeAffineTree<SumType<Item>>;
