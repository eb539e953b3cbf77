// Range updates and range products under any operations (segment tree with lazy propagation).
// Also: lazy_segtree, lazysegtree, lazyseg, lazy_propagation, range_update_range_query
// Complexity: O(n) to build, O(log n) per operation
//
// LazySegmentTree(values, identity, op, no_tag, act, compose): a tag describes an update.
//   op(a, b) is associative. act(tag, x), or act(tag, x, length), is the product x of `length` items
//   after the update. compose(newer, older) is the tag that does both. no_tag changes nothing. Items
//   and tags have the types that op and compose return; where those take `auto`, integers get 64 bits.
//   A count in place of the values gives identities, not zeros. For a member or a vector of trees, name the
//   types of the items and the tags: LazySegmentTree<Item, Tag>.
//   apply(l, r, tag), apply(i, tag): updates every item of [l, r), or item i.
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
#include <functional>
#include <type_traits>
#include <vector>

#include "lazy_types.hpp"

template <class T, class Tag = T, class Op = std::function<T(T, T)>, class Act = AnyAct<T, Tag>,
          class Compose = std::function<Tag(Tag, Tag)>>
struct LazySegmentTree {
  int n = 0, leaves = 1, height = 0;
  T identity{};
  Tag no_tag{};
  Op op;
  Act act;
  Compose compose;
  std::vector<T> tree;    // The root is 1, and node k has the children 2k and 2k + 1. Leaves are level 0.
  std::vector<Tag> tags;  // tags[k] has acted on node k, but not yet on its children.

  void pull(int node) { tree[node] = op(tree[2 * node], tree[2 * node + 1]); }

  void update(int node, int level, const Tag& tag) {
    tree[node] = act_on_product<Tag, T>(act, tag, tree[node], 1 << level);
    if (level > 0) tags[node] = compose(tag, tags[node]);
  }

  void push(int node, int level) {
    for (int child : {2 * node, 2 * node + 1}) update(child, level - 1, tags[node]);
    tags[node] = no_tag;
  }

  void push_path(int leaf, int top) {
    for (int level = top; level > 0; --level) push(leaf >> level, level);
  }

  // Each step tries the largest node next to `at`. After ok has refused a node, only smaller ones are tried.
  template <bool Left, class Predicate> int search(int at, Predicate& ok) {
    assert(0 <= at && at <= n && ok(identity));
    if (Left ? at > 0 : at < n) push_path(leaves + at - Left, height);
    T total = identity;
    for (int top = height; top >= 0 && (Left ? at > 0 : at < n);) {
      int level = std::min<int>(top, __builtin_ctz(leaves + at)), node = (leaves + at - Left) >> level;
      T longer = Left ? op(tree[node], total) : op(total, tree[node]);
      if (ok(longer)) total = longer, at += Left ? -(1 << level) : 1 << level;
      else if ((top = level - 1) >= 0) push(node, level);
    }
    return std::min(at, n);
  }

  LazySegmentTree() = default;
  // decay_t keeps the constructors from deducing T, which the deduction guides below do.
  LazySegmentTree(int count, std::decay_t<T> unit, Op join, Tag idle, Act action, Compose both)
      : LazySegmentTree(std::vector<T>(count, unit), unit, join, idle, action, both) {}
  template <class Item>
  LazySegmentTree(const std::vector<Item>& values, std::decay_t<T> unit, Op join, Tag idle, Act action, Compose both)
      : n((int)values.size()), identity(unit), no_tag(idle), op(join), act(action), compose(both) {
    for (; leaves < n; leaves *= 2) ++height;
    tree.assign(2 * leaves, identity);
    tags.assign(leaves, no_tag);
    std::copy(values.begin(), values.end(), tree.begin() + leaves);
    for (int node = leaves - 1; node > 0; --node) pull(node);
  }

  int size() const { return n; }
  T all_prod() const { return tree[1]; }
  T get(int i) const { return prod(i, i + 1); }
  void apply(int i, Tag tag) { apply(i, i + 1, tag); }
  template <class Predicate> int max_right(int l, Predicate ok) { return search<false>(l, ok); }
  template <class Predicate> int min_left(int r, Predicate ok) { return search<true>(r, ok); }

  void set(int i, T x) {
    assert(0 <= i && i < n);
    push_path(leaves + i, height);
    tree[leaves + i] = x;
    for (int node = (leaves + i) / 2; node > 0; node /= 2) pull(node);
  }

  // Walking up from both ends, here and in prod, saves a quarter of the recursive form's time on Library Checker's
  // range_affine_range_sum.
  void apply(int l, int r, Tag tag) {
    assert(0 <= l && l <= r && r <= n);
    if (l == r) return;
    int first = leaves + l, last = leaves + r - 1;
    push_path(first, height);
    push_path(last, 31 - __builtin_clz((first ^ last) | 1));  // Above this level the two paths are one.
    update(first, 0, tag);
    if (first != last) update(last, 0, tag);
    for (int level = 0; level < height; ++level) {
      if (first / 2 != last / 2 && first % 2 == 0) update(first + 1, level, tag);
      if (first / 2 != last / 2 && last % 2 == 1) update(last - 1, level, tag);
      pull(first /= 2);
      if ((last /= 2) != first) pull(last);
    }
  }

  // A query pushes nothing: the tags on the way up act on the partial products.
  T prod(int l, int r) const {
    assert(0 <= l && l <= r && r <= n);
    if (l == r) return identity;
    int first = leaves + l, last = leaves + r - 1;
    T left = tree[first], right = tree[last];
    for (int width = 2; first / 2 != last / 2; width *= 2) {
      if (first % 2 == 0) left = op(left, tree[first + 1]);
      if (last % 2 == 1) right = op(tree[last - 1], right);
      left = act_on_product<Tag, T>(act, tags[first /= 2], left, width - (l & (width - 1)));
      right = act_on_product<Tag, T>(act, tags[last /= 2], right, ((r - 1) & (width - 1)) + 1);
    }
    if (first != last) left = op(left, right);
    while (first /= 2) left = act_on_product<Tag, T>(act, tags[first], left, r - l);
    return left;
  }

  // Arguments that fit no other constructor end here. With the attribute, clangd marks the caller's line.
  struct Any { template <class Argument> Any(const Argument&) {} };
  struct Misuse { static_assert(!sizeof(T), "write LazySegmentTree(values, e(), op, id(), act(tag, x), compose)"); };
#ifdef __clang__
  __attribute__((unavailable("write LazySegmentTree(values, e(), op, id(), act(tag, x), compose)")))
#endif
  explicit LazySegmentTree(Any, Any = 0, Any = 0, Any = 0, Any = 0, Any = 0) noexcept(sizeof(Misuse) > 0);
};

template <class T, class Op, class Tag, class Act, class Compose, class Types = LazyTypes<T, T, Op, Tag, Act, Compose>>
LazySegmentTree(int, T, Op, Tag, Act, Compose)
    -> LazySegmentTree<typename Types::Value, typename Types::Tag, Op, Act, Compose>;
template <class T, class Op, class Tag, class Act, class Compose, class Identity = T,
          class Types = LazyTypes<T, Identity, Op, Tag, Act, Compose>>
LazySegmentTree(std::vector<T>, Identity, Op, Tag, Act, Compose)
    -> LazySegmentTree<typename Types::Value, typename Types::Tag, Op, Act, Compose>;
LazySegmentTree(...) -> LazySegmentTree<int>;
