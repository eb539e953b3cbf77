// A segment tree over a huge range of indices, which makes its nodes as they are needed.
// Also: dynamic_segtree, sparse_segment_tree, implicit_segment_tree
// Complexity: O(log n) time per operation, and as many new nodes per set
//
// DynamicSegmentTree(n, identity, op): n >= 1 identities, where n may be 10^18. op is as in SegmentTree;
//   where it takes `auto`, integers get 64 bits.
//   set(i, x), get(i), prod(l, r), all_prod(), max_right(l, ok): as in SegmentTree.
//
// Example:
//   DynamicSegmentTree sums(1LL << 60, 0, std::plus<>());
//   sums.set(5, 3), sums.set(1LL << 50, 4);
//   assert(sums.prod(0, 1LL << 55) == 7 && sums.max_right(0, [](long long s) { return s < 5; }) == 1LL << 50);
#pragma once
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <type_traits>
#include <vector>

#include "wide_product_type.hpp"

template <class T, class Op = std::function<T(T, T)>> class DynamicSegmentTree {
  static_assert(!std::is_null_pointer_v<T>, "write DynamicSegmentTree(n, identity, op), with e() and not e");

 public:
  using Value = typename std::vector<T>::value_type;  // T, but left to the deduction guide below.

  DynamicSegmentTree(long long count, Value identity, Op operation) : n(count), op(operation), nodes(1, {identity}) {
    assert(n >= 1);
  }

  T all_prod() const { return nodes[root].product; }
  T get(long long i) const { return prod(i, i + 1); }

  void set(long long i, T x) { root = with_item(root, i, x, false); }
  T prod(long long l, long long r) const { return prod_in(root, l, r); }
  template <class Predicate> long long max_right(long long l, Predicate ok) const { return max_right_in(root, l, ok); }

 protected:
  using Id = int32_t;
  struct Node {
    T product;
    Id left = 0, right = 0;
  };
  long long n;
  Op op;
  std::vector<Node> nodes;  // Node 0 is any range of identities.
  Id root = 0;

  // The root after a change. With `keep`, the old root still stands for the old items.
  Id with_item(Id top, long long i, const T& x, bool keep) {
    assert(0 <= i && i < n);
    return with_item(top, 0, n, i, x, keep);
  }

  T prod_in(Id top, long long l, long long r) const {
    assert(0 <= l && l <= r && r <= n);
    return prod_in(top, 0, n, l, r);
  }

  template <class Predicate> long long max_right_in(Id top, long long l, Predicate& ok) const {
    T total = nodes[0].product;
    assert(0 <= l && l <= n && ok(total));
    return max_right_in(top, 0, n, l, ok, total);
  }

  Id with_item(Id at, long long low, long long high, long long i, const T& x, bool keep) {
    Node node = nodes[at];
    long long middle = low + (high - low) / 2;
    if (high - low == 1) {
      node.product = x;
    } else {
      if (i < middle) node.left = with_item(node.left, low, middle, i, x, keep);
      else node.right = with_item(node.right, middle, high, i, x, keep);
      node.product = op(nodes[node.left].product, nodes[node.right].product);
    }
    if (at == 0 || keep) return add_node(node);
    nodes[at] = node;
    return at;
  }

  Id add_node(const Node& node) {
    nodes.push_back(node);
    return (Id)(nodes.size() - 1);
  }

  T prod_in(Id at, long long low, long long high, long long l, long long r) const {
    if (at == 0 || r <= low || high <= l) return nodes[0].product;
    if (l <= low && high <= r) return nodes[at].product;
    long long middle = low + (high - low) / 2;
    return op(prod_in(nodes[at].left, low, middle, l, r), prod_in(nodes[at].right, middle, high, l, r));
  }

  template <class Predicate>
  long long max_right_in(Id at, long long low, long long high, long long l, Predicate& ok, T& total) const {
    if (at == 0 || high <= l) return high;
    if (l <= low && ok(T(op(total, nodes[at].product)))) {
      total = op(total, nodes[at].product);
      return high;
    }
    if (high - low == 1) return low;
    long long middle = low + (high - low) / 2, r = max_right_in(nodes[at].left, low, middle, l, ok, total);
    return r < middle ? r : max_right_in(nodes[at].right, middle, high, l, ok, total);
  }
};

template <class T, class Op> DynamicSegmentTree(long long, T, Op) -> DynamicSegmentTree<WideProductType<T, T, Op>, Op>;
DynamicSegmentTree(...) -> DynamicSegmentTree<std::nullptr_t>;  // Other arguments reach the static_assert.
