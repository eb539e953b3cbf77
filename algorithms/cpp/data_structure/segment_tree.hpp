// Range products under any associative operation, of an array whose items change.
// Also: segtree, seg, point_set_range_query, monoid
// Complexity: O(n) to build, O(log n) per operation
//
// SegmentTree(n, identity, op), SegmentTree(values, identity, op): n identities, or the given values.
//   op(a, b) is associative and need not commute. The items have the type that it returns; if it takes `auto` and
//   adds, integers get 64 bits. For a member or a vector of trees, name the items' type: SegmentTree<long long>.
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
#include <cstdint>
#include <functional>
#include <type_traits>
#include <vector>

#include "product_type.hpp"

template <class T, class Op = std::function<T(T, T)>> struct SegmentTree {
  int n = 0, leaves = 1;
  T identity{};
  Op op;
  std::vector<T> tree;  // The root is 1, and node k has the children 2k and 2k + 1.

  SegmentTree() = default;
  // decay_t keeps the constructors from deducing T, which the deduction guides below do.
  SegmentTree(int count, std::decay_t<T> unit, Op join) : SegmentTree(std::vector<T>(count, unit), unit, join) {}
  template <class Item> SegmentTree(const std::vector<Item>& values, std::decay_t<T> unit, Op join)
      : n((int)values.size()), identity(unit), op(join) {
    while (leaves < n) leaves *= 2;
    tree.assign(2 * leaves, identity);
    std::copy(values.begin(), values.end(), tree.begin() + leaves);
    for (int node = leaves - 1; node > 0; --node) tree[node] = op(tree[2 * node], tree[2 * node + 1]);
  }

  int size() const { return n; }
  T all_prod() const { return tree[1]; }

  T get(int i) const {
    assert(0 <= i && i < n);
    return tree[leaves + i];
  }

  template <class Item = T> void set(int i, Item x) {
    assert(0 <= i && i < n);
    if constexpr (std::is_integral_v<Item> && std::is_same_v<T, int32_t>) assert((Item)(T)x == x && "use long long");
    tree[leaves + i] = x;
    for (int node = (leaves + i) / 2; node > 0; node /= 2) tree[node] = op(tree[2 * node], tree[2 * node + 1]);
  }

  T prod(int l, int r) const {
    assert(0 <= l && l <= r && r <= n);
    T left = identity, right = identity;
    for (l += leaves, r += leaves; l < r; l /= 2, r /= 2) {
      if (l % 2) left = op(left, tree[l++]);
      if (r % 2) right = op(tree[--r], right);
    }
    return op(left, right);
  }

  // A search tries the largest node that starts at l or ends at r. After ok has refused one, it tries smaller ones.
  template <class Predicate> int max_right(int l, Predicate ok) const {
    assert(0 <= l && l <= n && ok(identity));
    T total = identity;
    for (int top = 30; l < n && top >= 0;) {
      int level = std::min<int>(top, __builtin_ctz(leaves + l));
      if (T longer = op(total, tree[(leaves + l) >> level]); ok(longer)) total = longer, l += 1 << level;
      else top = level - 1;
    }
    return std::min(l, n);
  }

  template <class Predicate> int min_left(int r, Predicate ok) const {
    assert(0 <= r && r <= n && ok(identity));
    T total = identity;
    for (int top = 30; r > 0 && top >= 0;) {
      int level = std::min<int>(top, __builtin_ctz(r));
      if (T longer = op(tree[(leaves + r - 1) >> level], total); ok(longer)) total = longer, r -= 1 << level;
      else top = level - 1;
    }
    return r;
  }

  // Arguments that fit no other constructor end here. With the attribute, clangd marks the caller's line.
  struct Any { template <class Argument> Any(const Argument&) {} };
  struct Misuse { static_assert(!sizeof(T), "write SegmentTree(values or n, identity, op), with e() and not e"); };
#ifdef __clang__
  __attribute__((unavailable("write SegmentTree(values or n, identity, op), with e() and not e")))
#endif
  explicit SegmentTree(Any, Any = 0, Any = 0) noexcept(sizeof(Misuse) > 0);
};

template <class T, class Op> SegmentTree(int, T, Op) -> SegmentTree<ProductType<T, T, Op>, Op>;
template <class T, class Op, class E = T> SegmentTree(std::vector<T>, E, Op) -> SegmentTree<ProductType<T, E, Op>, Op>;
SegmentTree(...) -> SegmentTree<int>;
