// A sequence with insert, erase, reverse, rotate, range updates and range products.
// Also: treap, dynamic_sequence, balanced_tree, range_reverse, splay_tree, rope
// Complexity: O(log n) expected per operation; O(n log n) to build
//
// ImplicitTreap(values, identity, op), ImplicitTreap(values, identity, op, no_tag, act, compose): the arguments
//   of LazySegmentTree. op need not commute. Only `apply` needs the last three.
//   size(): the number of items.
//   insert(i, x): puts x before item i, or last if i == size().
//   erase(l, r): removes [l, r). Its memory is not used again.
//   get(i), set(i, x): read and write item i.
//   reverse(l, r): reverses [l, r).
//   rotate(l, middle, r): moves [middle, r) in front of [l, middle).
//   apply(l, r, tag), apply(i, tag): updates every item of [l, r), or item i.
//   prod(l, r): op over [l, r), from left to right; the identity if l == r.
//
// Example:
//   auto plus = [](int a, int b) { return a + b; };
//   auto add = [](int tag, int sum, int length) { return sum + tag * length; };
//   ImplicitTreap items(std::vector<int>{1, 2, 3}, 0, plus, 0, add, plus);
//   items.insert(3, 4), items.reverse(0, 4), items.apply(0, 1, 10);
//   assert(items.prod(0, 2) == 17);
#pragma once
#include <cassert>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "checked_value.hpp"
#include "lazy_types.hpp"

namespace implicit_treap_detail {
// Serves as the tag, act and compose of a treap without range updates.
struct Idle {
  template <class T> T operator()(Idle, const T& x) const { return x; }
};
}  // namespace implicit_treap_detail

template <class T, class Op, class Tag = implicit_treap_detail::Idle, class Act = Tag, class Compose = Tag>
class ImplicitTreap {
  static_assert(!std::is_null_pointer_v<T>,
                "write ImplicitTreap(values, e(), op), and for updates add id(), act(tag, x), compose");

 public:
  using Value = typename std::vector<T>::value_type;  // T, but left to the deduction guides below.

  template <class Item>
  ImplicitTreap(const std::vector<Item>& values, Value unit, Op operation, Tag idle, Act action, Compose composition)
      : no_tag(idle), op(operation), act(action), compose(composition) {
    nodes.push_back({unit, unit, unit, no_tag, 0, 0});
    for (const auto& x : values) root = join(root, make_node(x));
  }
  template <class Item>
  ImplicitTreap(const std::vector<Item>& values, Value unit, Op operation)
      : ImplicitTreap(values, unit, operation, {}, {}, {}) {}

  int size() const { return nodes[root].size; }
  T get(int i) { return prod(i, i + 1); }
  void erase(int l, int r) { edit(l, r, [](Id) { return 0; }); }
  void reverse(int l, int r) { edit(l, r, [&](Id at) { return flip(at), at; }); }

  template <class Item = T> void insert(int i, Item x) {
    edit(i, i, [&](Id) { return make_node(checked_value<T>(x)); });
  }

  template <class Item = T> void set(int i, Item x) {
    edit(i, i + 1, [&](Id at) {
      nodes[at].item = checked_value<T>(x);
      return pull(at);
    });
  }

  template <class Change = Tag> void apply(int i, Change change) { apply(i, i + 1, change); }

  template <class Change = Tag> void apply(int l, int r, Change change) {
    edit(l, r, [&](Id at) {
      update(at, checked_value<Tag>(change));
      return at;
    });
  }

  void rotate(int l, int middle, int r) {
    assert(l <= middle && middle <= r);
    edit(l, r, [&](Id at) {
      auto [front, back] = split(at, middle - l);
      return join(back, front);
    });
  }

  T prod(int l, int r) {
    T result = nodes[0].forward;
    edit(l, r, [&](Id at) { return result = nodes[at].forward, at; });
    return result;
  }

 private:
  using Id = int32_t;
  struct Node {
    T item, forward, backward;  // The last two are the subtree's products in both directions.
    Tag tag;                    // This and `flipped` have acted on the node, but not yet on its children.
    uint32_t priority;
    int32_t size;
    Id left = 0, right = 0;
    bool tagged = false, flipped = false;
  };
  Tag no_tag;
  Op op;
  Act act;
  Compose compose;
  std::vector<Node> nodes;  // Node 0 is the empty tree.
  Id root = 0;
  uint64_t seed = std::chrono::steady_clock::now().time_since_epoch().count();

  // Replaces the tree of [l, r) by change(tree).
  template <class Change> void edit(int l, int r, Change change) {
    assert(0 <= l && l <= r && r <= size());
    auto [rest, after] = split(root, r);
    auto [before, range] = split(rest, l);
    root = join(join(before, change(range)), after);
  }

  Id make_node(const T& x) {
    seed = seed * 6364136223846793005 + 1;
    nodes.push_back({x, x, x, no_tag, (uint32_t)(seed >> 32), 1});
    return (Id)(nodes.size() - 1);
  }

  T acted(const Tag& tag, const T& x, int length) { return act_on_product(act, tag, x, length); }

  void update(Id at, const Tag& tag) {
    if (!at) return;
    Node& node = nodes[at];
    node.item = acted(tag, node.item, 1);
    node.forward = acted(tag, node.forward, node.size), node.backward = acted(tag, node.backward, node.size);
    node.tag = compose(tag, node.tag), node.tagged = true;
  }

  void flip(Id at) {
    Node& node = nodes[at];
    std::swap(node.left, node.right), std::swap(node.forward, node.backward);
    node.flipped = !node.flipped;
  }

  Node& push(Id at) {
    Node& node = nodes[at];
    if (node.tagged) update(node.left, node.tag), update(node.right, node.tag), node.tag = no_tag;
    if (node.flipped) flip(node.left), flip(node.right);
    node.tagged = node.flipped = false;
    return node;
  }

  Id pull(Id at) {
    Node &node = nodes[at], &left = nodes[node.left], &right = nodes[node.right];
    node.size = left.size + 1 + right.size;
    node.forward = op(op(left.forward, node.item), right.forward);
    node.backward = op(op(right.backward, node.item), left.backward);
    return at;
  }

  // The trees of the first `count` items and of the rest.
  std::pair<Id, Id> split(Id at, int count) {
    if (count == 0) return {0, at};
    if (count == nodes[at].size) return {at, 0};
    Node& node = push(at);
    Id other;
    if (count <= nodes[node.left].size) {
      std::tie(other, node.left) = split(node.left, count);
      return {other, pull(at)};
    }
    std::tie(node.right, other) = split(node.right, count - nodes[node.left].size - 1);
    return {pull(at), other};
  }

  Id join(Id a, Id b) {
    if (!a || !b) return a | b;
    if (nodes[a].priority > nodes[b].priority) return nodes[a].right = join(push(a).right, b), pull(a);
    return nodes[b].left = join(a, push(b).left), pull(b);
  }
};

template <class T, class Op, class Identity = T>
ImplicitTreap(std::vector<T>, Identity, Op) -> ImplicitTreap<ProductType<T, Identity, Op>, Op>;
template <class T, class Op, class Tag, class Act, class Compose, class Identity = T,
          class Types = LazyTypes<T, Identity, Op, Tag, Act, Compose>>
ImplicitTreap(std::vector<T>, Identity, Op, Tag, Act, Compose)
    -> ImplicitTreap<typename Types::Value, Op, typename Types::Tag, Act, Compose>;
ImplicitTreap(...) -> ImplicitTreap<std::nullptr_t, int>;  // Other arguments reach the static_assert.
