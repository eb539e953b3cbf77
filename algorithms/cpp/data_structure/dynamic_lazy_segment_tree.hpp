// A lazy segment tree over a huge range of indices, which makes its nodes as they are needed.
// Also: dynamic_lazy_segtree, sparse_lazy_segment_tree
// Complexity: O(log n) time per operation, and up to 4 log n new nodes per change
//
// DynamicLazySegmentTree(n, fill, identity, op, no_tag, act, compose): n >= 1 items that equal `fill`, where n
//   may be 10^18. The rest is as in LazySegmentTree, but the length that act gets is a long long.
//   apply(l, r, tag), apply(i, tag), set(i, x), get(i), prod(l, r), all_prod(): as in LazySegmentTree.
//
// Example:
//   auto add = [](long long tag, long long sum, long long length) { return sum + tag * length; };
//   DynamicLazySegmentTree sums(1000000000000, 1, 0, std::plus<>(), 0, add, std::plus<>());
//   sums.apply(5, 1000000000000, 2);
//   assert(sums.prod(0, 10) == 20 && sums.all_prod() == 2999999999990);
#pragma once
#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <type_traits>
#include <vector>

#include "lazy_types.hpp"

template <class T, class Tag = T, class Op = std::function<T(T, T)>, class Act = AnyAct<T, Tag>,
          class Compose = std::function<Tag(Tag, Tag)>>
class DynamicLazySegmentTree {
  static_assert(!std::is_null_pointer_v<T>,
                "write DynamicLazySegmentTree(n, fill, e(), op, id(), act(tag, x), compose)");

 public:
  using Value = typename std::vector<T>::value_type;  // T, but left to the deduction guide below.

  DynamicLazySegmentTree(long long count, Value fill, Value unit, Op operation, Tag idle, Act action, Compose both)
      : n(count), identity(unit), no_tag(idle), op(operation), act(action), compose(both) {
    assert(n >= 1);
    std::map<long long, Id> of_length = {{1, add_node({fill, no_tag})}};
    root = uniform(n, of_length);
    shared = (Id)nodes.size();
  }

  T all_prod() const { return nodes[root].product; }
  T get(long long i) const { return prod(i, i + 1); }
  void apply(long long i, Tag tag) { apply(i, i + 1, tag); }

  T prod(long long l, long long r) const {
    assert(0 <= l && l <= r && r <= n);
    return l == r ? identity : prod_in(root, 0, n, l, r);
  }

  void apply(long long l, long long r, Tag tag) {
    edit(l, r, [&](Id at, long long low, long long high) { return updated(at, high - low, tag); });
  }

  void set(long long i, T x) {
    edit(i, i + 1, [&](Id, long long, long long) { return add_node({x, no_tag}); });
  }

 protected:
  using Id = int32_t;
  struct Node {
    T product;
    Tag tag;  // If `tagged` is set, this has acted on the node, but not yet on its children.
    Id left = 0, right = 0;
    bool tagged = false;
  };
  long long n;
  T identity;
  Tag no_tag;
  Op op;
  Act act;
  Compose compose;
  std::vector<Node> nodes;
  Id root = 0, shared = 0;  // A node below `shared` may have several parents, so a change goes to a copy.

  Id add_node(const Node& node) {
    nodes.push_back(node);
    return (Id)(nodes.size() - 1);
  }

  Id store(Id at, const Node& node) {
    if (at < shared) return add_node(node);
    nodes[at] = node;
    return at;
  }

  Node joined(Id left, Id right) { return {T(op(nodes[left].product, nodes[right].product)), no_tag, left, right}; }

  // Untouched ranges of one length share a node, and each level has at most two lengths.
  Id uniform(long long length, std::map<long long, Id>& of_length) {
    if (!of_length.count(length))
      of_length[length] = add_node(joined(uniform(length / 2, of_length), uniform(length - length / 2, of_length)));
    return of_length[length];
  }

  Id updated(Id at, long long length, const Tag& tag) {
    Node node = nodes[at];
    node.product = act_on_product(act, tag, node.product, length);
    node.tag = compose(tag, node.tag);
    node.tagged = true;
    return store(at, node);
  }

  // Replaces each largest node inside [l, r) by change(node, low, high).
  template <class Change> void edit(long long l, long long r, Change change) {
    assert(0 <= l && l <= r && r <= n);
    if (l < r) root = edited(root, 0, n, l, r, change);
  }

  template <class Change> Id edited(Id at, long long low, long long high, long long l, long long r, Change& change) {
    if (l <= low && high <= r) return change(at, low, high);
    long long middle = low + (high - low) / 2;
    Node node = nodes[at];
    Id left = node.tagged ? updated(node.left, middle - low, node.tag) : node.left;
    Id right = node.tagged ? updated(node.right, high - middle, node.tag) : node.right;
    if (l < middle) left = edited(left, low, middle, l, r, change);
    if (middle < r) right = edited(right, middle, high, l, r, change);
    return store(at, joined(left, right));
  }

  // [l, r) lies inside [low, high). Pushes nothing: the tags on the way back act on the partial products.
  T prod_in(Id at, long long low, long long high, long long l, long long r) const {
    const Node& node = nodes[at];
    if (l == low && r == high) return node.product;
    long long middle = low + (high - low) / 2;
    T x = identity;
    if (l < middle) x = prod_in(node.left, low, middle, l, std::min(r, middle));
    if (middle < r) x = op(x, prod_in(node.right, middle, high, std::max(l, middle), r));
    return node.tagged ? T(act_on_product(act, node.tag, x, r - l)) : x;
  }
};

template <class T, class Op, class Tag, class Act, class Compose, class Identity = T,
          class Types = LazyTypes<T, Identity, Op, Tag, Act, Compose>>
DynamicLazySegmentTree(long long, T, Identity, Op, Tag, Act, Compose)
    -> DynamicLazySegmentTree<typename Types::Value, typename Types::Tag, Op, Act, Compose>;
DynamicLazySegmentTree(...) -> DynamicLazySegmentTree<std::nullptr_t>;  // Other arguments reach the static_assert.
