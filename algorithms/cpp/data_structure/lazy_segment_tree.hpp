// Range updates and range products under any operations (segment tree with lazy propagation).
// Also: lazy_segtree, lazysegtree, lazyseg, lazy_propagation, range_update_range_query
// Complexity: O(n) to build, O(log n) per operation
//
// LazySegmentTree(values, identity, op, no_tag, act, compose): a tag describes an update.
//   op(a, b) is associative. act(tag, x), or act(tag, x, length), is the product x of `length` items
//   after the update. compose(newer, older) is the tag that does both. no_tag changes nothing. Items
//   and tags have the types that op and compose return; see LazyTypes. A count in place of the values
//   gives identities, not zeros.
//   apply(l, r, tag): updates every item of [l, r).
//   set(i, x), get(i), size(): write and read item i; the number of items.
//   prod(l, r): op over [l, r), from left to right; the identity if l == r.
//   all_prod(): prod(0, n), in O(1).
//   max_right(l, ok): the largest r with ok(prod(l, r)). ok holds for the identity, and stays
//     false once it is false.
//   min_left(r, ok): the smallest l with ok(prod(l, r)), likewise.
//
// Example:
//   auto plus = [](long long a, long long b) { return a + b; };
//   auto add = [](long long tag, long long sum, int length) { return sum + tag * length; };
//   LazySegmentTree tree(std::vector<long long>{1, 2, 3, 4}, 0, plus, 0, add, plus);
//   tree.apply(1, 3, 10);
//   assert(tree.prod(0, 2) == 13 && tree.all_prod() == 30);
#pragma once
#include <algorithm>
#include <cassert>
#include <vector>

#include "lazy_types.hpp"

template <class T, class Op, class Tag, class Act, class Compose> class LazySegmentTree {
 public:
  using Value = typename std::vector<T>::value_type;  // T, but left to the deduction guides below.

  LazySegmentTree(int count, Value unit, Op operation, Tag idle, Act action, Compose composition)
      : n(count), identity(unit), no_tag(idle), op(operation), act(action), compose(composition) {
    assert(n >= 0);
    for (; leaves < n; leaves *= 2) ++height;
    tree.assign(2 * leaves, identity);
    tags.assign(leaves, no_tag);
  }
  template <class Item>
  LazySegmentTree(const std::vector<Item>& values, Value unit, Op operation, Tag idle, Act action, Compose composition)
      : LazySegmentTree((int)values.size(), unit, operation, idle, action, composition) {
    std::copy(values.begin(), values.end(), tree.begin() + leaves);
    for (int node = leaves - 1; node > 0; --node) pull(node);
  }

  int size() const { return n; }
  T all_prod() const { return tree[1]; }
  T get(int i) const { return prod(i, i + 1); }

  template <class Item = T> void set(int i, Item x) {
    assert(0 <= i && i < n);
    i += leaves;
    push_path(i, height);
    tree[i] = checked_value<T>(x);
    while (i >>= 1) pull(i);
  }

  template <class Change = Tag> void apply(int l, int r, Change change) {
    assert(0 <= l && l <= r && r <= n);
    if (l == r) return;
    Tag tag = checked_value<Tag>(change);
    int first = leaves + l, last = leaves + r - 1;
    int fork = first == last ? 0 : 31 - __builtin_clz(first ^ last);  // Their paths join above this level.
    push_path(first, height);
    push_path(last, fork);
    update(first, 0, tag);
    if (first != last) update(last, 0, tag);
    // Between the paths hang the right siblings of one and the left siblings of the other.
    // Jumping from bit to bit spares a mispredicted branch on each level.
    for (int levels = ~first & ((1 << fork) - 1); levels; levels &= levels - 1)
      update((first >> __builtin_ctz(levels)) + 1, __builtin_ctz(levels), tag);
    for (int levels = last & ((1 << fork) - 1); levels; levels &= levels - 1)
      update((last >> __builtin_ctz(levels)) - 1, __builtin_ctz(levels), tag);
    for (int level = 1; level <= height; ++level) {
      if (level <= fork) pull(last >> level);
      pull(first >> level);
    }
  }

  // Pushes nothing: the tags on the way up act on the partial products.
  T prod(int l, int r) const {
    assert(0 <= l && l <= r && r <= n);
    if (l == r) return identity;
    int first = leaves + l, last = leaves + r - 1, left_length = 1, right_length = 1;
    T left = tree[first], right = tree[last];
    for (int width = 1; first / 2 != last / 2; width *= 2) {
      if (first % 2 == 0) {
        left = op(left, tree[first + 1]);
        left_length += width;
      }
      if (last % 2 != 0) {
        right = op(tree[last - 1], right);
        right_length += width;
      }
      first >>= 1;
      last >>= 1;
      left = acted(tags[first], left, left_length);
      right = acted(tags[last], right, right_length);
    }
    if (first != last) left = op(left, right);
    while (first >>= 1) left = acted(tags[first], left, r - l);
    return left;
  }

  template <class Predicate> int max_right(int l, Predicate ok) {
    assert(0 <= l && l <= n && ok(identity));
    if (l < n) push_path(leaves + l, height);
    T total = identity;
    for (l += leaves; l < leaves + n; l += l & -l) {
      int level = __builtin_ctz(l), node = l >> level;
      if (take(total, op(total, tree[node]), ok)) continue;
      for (; level > 0; --level) {
        push(node, level);
        node = 2 * node + take(total, op(total, tree[2 * node]), ok);
      }
      return node - leaves;
    }
    return n;
  }

  template <class Predicate> int min_left(int r, Predicate ok) {
    assert(0 <= r && r <= n && ok(identity));
    if (r > 0) push_path(leaves + r - 1, height);
    T total = identity;
    for (; r > 0; r &= r - 1) {
      int level = __builtin_ctz(r), node = (leaves + r - 1) >> level;
      if (take(total, op(tree[node], total), ok)) continue;
      for (; level > 0; --level) {
        push(node, level);
        node = 2 * node + !take(total, op(tree[2 * node + 1], total), ok);
      }
      return node + 1 - leaves;
    }
    return 0;
  }

 private:
  int n, leaves = 1, height = 0;
  T identity;
  Tag no_tag;
  Op op;
  Act act;
  Compose compose;
  std::vector<T> tree;    // The root is 1, and node k has the children 2k and 2k + 1. Leaves are level 0.
  std::vector<Tag> tags;  // What a node has had and its children still lack.

  T acted(const Tag& tag, const T& x, int length) const { return act_on_product(act, tag, x, length); }

  void update(int node, int level, const Tag& tag) {
    tree[node] = acted(tag, tree[node], 1 << level);
    if (level > 0) tags[node] = compose(tag, tags[node]);
  }

  void pull(int node) { tree[node] = op(tree[2 * node], tree[2 * node + 1]); }

  void push(int node, int level) {
    Tag tag = tags[node];
    tags[node] = no_tag;
    update(2 * node, level - 1, tag);
    update(2 * node + 1, level - 1, tag);
  }

  void push_path(int leaf, int top) {
    for (int level = top; level > 0; --level) push(leaf >> level, level);
  }

  // Extends the total, if the longer one is still ok.
  template <class Predicate> static bool take(T& total, T longer, Predicate& ok) {
    if (!ok(longer)) return false;
    total = longer;
    return true;
  }
};

template <class T, class Op, class Tag, class Act, class Compose, class Types = LazyTypes<T, T, Op, Tag, Act, Compose>>
LazySegmentTree(int, T, Op, Tag, Act, Compose)
    -> LazySegmentTree<typename Types::Value, Op, typename Types::Tag, Act, Compose>;
template <class T, class Op, class Tag, class Act, class Compose, class Identity = T,
          class Types = LazyTypes<T, Identity, Op, Tag, Act, Compose>>
LazySegmentTree(std::vector<T>, Identity, Op, Tag, Act, Compose)
    -> LazySegmentTree<typename Types::Value, Op, typename Types::Tag, Act, Compose>;
