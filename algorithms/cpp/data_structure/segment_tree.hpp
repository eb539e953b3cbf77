// Range products under any associative operation, of an array whose items change.
// Also: segtree, seg, point_set_range_query, monoid
// Complexity: O(n) to build, O(log n) per operation
//
// SegmentTree(n, identity, op), SegmentTree(values, identity, op): n identities, or the given values.
//   op(a, b) is associative and need not commute. The items have the type that it returns; see ProductType.
//   set(i, x), get(i), size(): write and read item i; the number of items.
//   prod(l, r): op over [l, r), from left to right; the identity if l == r.
//   all_prod(): prod(0, n), in O(1).
//   max_right(l, ok): the largest r with ok(prod(l, r)). ok holds for the identity, and stays
//     false once it is false.
//   min_left(r, ok): the smallest l with ok(prod(l, r)), likewise.
//
// Example:
//   SegmentTree tree(std::vector<int>{3, 1, 4, 1, 5}, 0, [](int a, int b) { return std::max(a, b); });
//   tree.set(1, 2);
//   assert(tree.prod(0, 2) == 3 && tree.max_right(0, [](int top) { return top < 5; }) == 4);
#pragma once
#include <algorithm>
#include <cassert>
#include <type_traits>
#include <vector>

#include "product_type.hpp"

template <class T, class Op> class SegmentTree {
 public:
  using Value = typename std::vector<T>::value_type;  // T, but left to the deduction guides below.

  SegmentTree(int count, Value unit, Op operation) : n(count), identity(unit), op(operation) {
    assert(n >= 0);
    while (leaves < n) leaves *= 2;
    tree.assign(2 * leaves, identity);
  }
  template <class Item>
  SegmentTree(const std::vector<Item>& values, Value unit, Op operation)
      : SegmentTree((int)values.size(), unit, operation) {
    std::copy(values.begin(), values.end(), tree.begin() + leaves);
    for (int node = leaves - 1; node > 0; --node) pull(node);
  }

  int size() const { return n; }
  T all_prod() const { return tree[1]; }

  T get(int i) const {
    assert(0 <= i && i < n);
    return tree[leaves + i];
  }

  template <class Item = T> void set(int i, Item x) {
    assert(0 <= i && i < n);
    i += leaves;
    prefetch(i);
    tree[i] = checked_value<T>(x);
    while (i >>= 1) pull(i);
  }

  T prod(int l, int r) const {
    assert(0 <= l && l <= r && r <= n);
    l += leaves;
    r += leaves;
    prefetch(l);
    prefetch(r - 1);
    // Both ends jump by their lowest set bit, and meet at the roundest number between them.
    int middle = r & -(1 << (31 - __builtin_clz((l - 1) ^ r)));
    T left = identity, right = identity;
    for (; l < middle; l += l & -l) left = op(left, tree[l >> __builtin_ctz(l)]);
    for (; r > middle; r &= r - 1) right = op(tree[(r - 1) >> __builtin_ctz(r)], right);
    return op(left, right);
  }

  template <class Predicate> int max_right(int l, Predicate ok) const {
    assert(0 <= l && l <= n && ok(identity));
    T total = identity;
    for (l += leaves; l < leaves + n; l += l & -l) {
      int node = l >> __builtin_ctz(l);
      if (take(total, op(total, tree[node]), ok)) continue;
      while (node < leaves) node = 2 * node + take(total, op(total, tree[2 * node]), ok);
      return node - leaves;
    }
    return n;
  }

  template <class Predicate> int min_left(int r, Predicate ok) const {
    assert(0 <= r && r <= n && ok(identity));
    T total = identity;
    for (; r > 0; r &= r - 1) {
      int node = (leaves + r - 1) >> __builtin_ctz(r);
      if (take(total, op(tree[node], total), ok)) continue;
      while (node < leaves) node = 2 * node + !take(total, op(tree[2 * node + 1], total), ok);
      return node + 1 - leaves;
    }
    return 0;
  }

 private:
  int n, leaves = 1;
  T identity;
  Op op;
  std::vector<T> tree;  // The root is 1, and node k has the children 2k and 2k + 1.

  // In a large tree the low levels miss the cache. Asking for them at once overlaps the waits.
  void prefetch([[maybe_unused]] int leaf) const {
    if constexpr (!std::is_same_v<T, bool>)
      for (; leaf >= 1 << 12; leaf >>= 1) __builtin_prefetch(tree.data() + leaf);
  }

  void pull(int node) { tree[node] = op(tree[2 * node], tree[2 * node + 1]); }

  // Extends the total, if the longer one is still ok.
  template <class Predicate> static bool take(T& total, T longer, Predicate& ok) {
    if (!ok(longer)) return false;
    total = longer;
    return true;
  }
};

template <class T, class Op> SegmentTree(int, T, Op) -> SegmentTree<ProductType<T, T, Op>, Op>;
template <class T, class Op, class Identity = T>
SegmentTree(std::vector<T>, Identity, Op) -> SegmentTree<ProductType<T, Identity, Op>, Op>;
