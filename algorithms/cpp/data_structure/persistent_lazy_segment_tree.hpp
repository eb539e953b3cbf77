// A lazy segment tree that keeps all its earlier versions, and copies ranges between them.
// Also: persistent_lazy_segtree, range_copy
// Complexity: O(n) to build; O(log n) time per operation, and up to 4 log n new nodes per change
// Rare: yes
//
// PersistentLazySegmentTree(values, identity, op, no_tag, act, compose): as in LazySegmentTree, with at least
//   one value. A version is an int, and version 0 has those values. New ones are numbered 1, 2, 3...
//   apply(version, l, r, tag), set(version, i, x): a new version with that change.
//   copy(version, source, l, r): a new version, whose items in [l, r) are those of the version `source`.
//   get(version, i), prod(version, l, r): as in LazySegmentTree.
//
// Example:
//   auto add = [](long long tag, long long sum, long long length) { return sum + tag * length; };
//   PersistentLazySegmentTree sums(std::vector<int>{1, 2, 3}, 0, std::plus<>(), 0, add, std::plus<>());
//   int raised = sums.apply(0, 0, 3, 10), mixed = sums.copy(0, raised, 2, 3);
//   assert(sums.prod(0, 0, 3) == 6 && sums.prod(raised, 0, 3) == 36 && sums.prod(mixed, 0, 3) == 16);
#pragma once
#include <vector>

#include "dynamic_lazy_segment_tree.hpp"

template <class T, class Tag, class Op, class Act, class Compose>
class PersistentLazySegmentTree : DynamicLazySegmentTree<T, Tag, Op, Act, Compose> {
  using Base = DynamicLazySegmentTree<T, Tag, Op, Act, Compose>;
  using Id = typename Base::Id;
  using Base::nodes, Base::root;

 public:
  template <class Item>
  PersistentLazySegmentTree(const std::vector<Item>& values, typename Base::Value unit, Op operation, Tag idle,
                            Act action, Compose both)
      : Base(values.size(), unit, unit, operation, idle, action, both) {
    root = build(values, 0, this->n);
    save();
  }

  T get(int version, long long i) { return prod(version, i, i + 1); }
  T prod(int version, long long l, long long r) { return open(version).prod(l, r); }

  int apply(int version, long long l, long long r, Tag tag) {
    open(version).apply(l, r, tag);
    return save();
  }

  int set(int version, long long i, T x) {
    open(version).set(i, x);
    return save();
  }

  int copy(int version, int source, long long l, long long r) {
    // Both versions split [l, r) into the same nodes. The walk through the source pushes its tags down to them.
    std::vector<Id> pieces;
    open(source);
    this->edit(l, r, [&](Id at, long long, long long) { return pieces.emplace_back(at); });
    open(version);
    auto piece = pieces.begin();
    this->edit(l, r, [&](Id, long long, long long) { return *piece++; });
    return save();
  }

 private:
  std::vector<Id> roots;

  Base& open(int version) {
    root = roots.at(version);
    return *this;
  }

  int save() {
    roots.push_back(root);
    this->shared = (Id)nodes.size();
    return (int)roots.size() - 1;
  }

  template <class Item> Id build(const std::vector<Item>& values, long long low, long long high) {
    if (high - low == 1) return this->add_node({T(values[low]), this->no_tag});
    long long middle = low + (high - low) / 2;
    return this->add_node(this->joined(build(values, low, middle), build(values, middle, high)));
  }
};

template <class T, class Op, class Tag, class Act, class Compose, class Identity = T,
          class Types = LazyTypes<T, Identity, Op, Tag, Act, Compose>>
PersistentLazySegmentTree(std::vector<T>, Identity, Op, Tag, Act, Compose)
    -> PersistentLazySegmentTree<typename Types::Value, typename Types::Tag, Op, Act, Compose>;
