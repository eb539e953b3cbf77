// A segment tree that keeps all its earlier versions.
// Also: persistent_segtree, chairman_tree, versioned_segment_tree
// Complexity: O(log n) time per operation, and as many new nodes per set; O(n) to build from values
//
// PersistentSegmentTree(n, identity, op), PersistentSegmentTree(values, identity, op): as in DynamicSegmentTree.
//   A version is an int, and version 0 has the first items.
//   set(version, i, x): a new version, in which item i is x. They are numbered 1, 2, 3...
//   get(version, i), prod(version, l, r), max_right(version, l, ok): as in SegmentTree.
//   kth_between(older, newer, k): for counts under +, the index of the k-th unit, from 0, that `newer` has
//     and `older` lacks, or n. No count is smaller in `newer`.
//
// Example:
//   PersistentSegmentTree counts(100, 0, std::plus<>());
//   int version = 0;
//   for (int x : {50, 20, 70, 30}) version = counts.set(version, x, counts.get(version, x) + 1);
//   assert(counts.prod(2, 0, 100) == 2 && counts.kth_between(1, 4, 1) == 30);
#pragma once
#include <cassert>
#include <functional>
#include <vector>

#include "dynamic_segment_tree.hpp"

template <class T, class Op = std::function<T(T, T)>> class PersistentSegmentTree : DynamicSegmentTree<T, Op> {
  using Base = DynamicSegmentTree<T, Op>;
  using Id = typename Base::Id;
  using Base::n, Base::nodes;

 public:
  PersistentSegmentTree(long long count, typename Base::Value identity, Op operation)
      : Base(count, identity, operation) {}
  template <class Item>
  PersistentSegmentTree(const std::vector<Item>& values, typename Base::Value identity, Op operation)
      : Base(values.size(), identity, operation) {
    roots[0] = build(values, 0, (int)values.size());
  }

  T get(int version, long long i) const { return prod(version, i, i + 1); }
  T prod(int version, long long l, long long r) const { return this->prod_in(roots.at(version), l, r); }

  int set(int version, long long i, T x) {
    roots.push_back(this->with_item(roots.at(version), i, x, true));
    return (int)roots.size() - 1;
  }

  template <class Predicate> long long max_right(int version, long long l, Predicate ok) const {
    return this->max_right_in(roots.at(version), l, ok);
  }

  long long kth_between(int older, int newer, T k) const {
    Id a = roots.at(older), b = roots.at(newer);
    if (k >= nodes[b].product - nodes[a].product) return n;
    long long low = 0, high = n;
    while (high - low > 1) {
      T on_left = nodes[nodes[b].left].product - nodes[nodes[a].left].product;
      bool left = k < on_left;
      if (!left) k -= on_left;
      (left ? high : low) = low + (high - low) / 2;
      a = left ? nodes[a].left : nodes[a].right;
      b = left ? nodes[b].left : nodes[b].right;
    }
    return low;
  }

 private:
  std::vector<Id> roots = {0};

  template <class Item> Id build(const std::vector<Item>& values, int low, int high) {
    if (high - low == 1) return this->add_node({T(values[low])});
    int middle = low + (high - low) / 2;
    Id left = build(values, low, middle), right = build(values, middle, high);
    return this->add_node({T(this->op(nodes[left].product, nodes[right].product)), left, right});
  }
};

template <class T, class Op>
PersistentSegmentTree(long long, T, Op) -> PersistentSegmentTree<WideProductType<T, T, Op>, Op>;
template <class T, class Op, class Identity = T>
PersistentSegmentTree(std::vector<T>, Identity, Op) -> PersistentSegmentTree<WideProductType<T, Identity, Op>, Op>;
