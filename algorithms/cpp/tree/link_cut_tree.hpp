// A forest whose edges come and go, with products over paths and subtrees.
// Also: lct, link_cut, dynamic_tree, dynamic_forest
// Complexity: O(log n) amortized per operation
// Rare: yes
//
// LinkCutTree(values, identity, op), LinkCutTree(values, identity, op, inverse): vertices with these values, and no
//   edges. op is associative. For subtrees it must commute too, and inverse(op(a, b), b) is a.
//   link(a, b), cut(a, b): adds an edge between two trees; removes an edge that exists.
//   connected(a, b): whether they are in one tree.
//   get(v), set(v, x): read and write a value. Give an edge a value by making it a vertex between its ends.
//   prod(a, b): op over the path from a to b, in that order.
//   lca(a, b, root): their lowest common ancestor under that root.
//   subtree_prod(v, root): op over v's subtree under that root. Needs `inverse`.
//
// Example:
//   LinkCutTree forest(std::vector<int>{1, 10, 100}, 0, std::plus<>(), std::minus<>());
//   forest.link(0, 1), forest.link(1, 2);
//   assert(forest.prod(0, 1) == 11 && forest.subtree_prod(1, 0) == 110);
//   forest.cut(0, 1);
//   assert(!forest.connected(0, 2));
#pragma once
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <type_traits>
#include <utility>
#include <vector>

#include "../data_structure/checked_value.hpp"
#include "../data_structure/wide_product_type.hpp"

template <class T, class Op, class Inverse = std::nullptr_t> class LinkCutTree {
 public:
  template <class Item = T, class Identity = T>
  LinkCutTree(const std::vector<Item>& values, Identity neutral, Op operation, Inverse undo = Inverse())
      : op(operation), inverse(undo), none(values.size()) {
    T identity = checked_value<T>(neutral);
    nodes.assign(none + 1, {{none, none}, none, false, identity, identity, identity});
    if (has_subtrees) subtrees.assign(none + 1, {identity, identity});
    for (int v = 0; v < none; ++v) set(v, values[v]);
  }
  void link(int a, int b) {
    make_root(a);
    expose(b);
    assert(a != b && nodes[a].parent == none && "they are connected already");
    nodes[a].parent = b;
    nodes[b].child[1] = a;
    pull(b);
  }
  void cut(int a, int b) {
    expose_path(a, b);
    assert(nodes[b].child[0] == a && nodes[a].child[0] == none && nodes[a].child[1] == none && "no such edge");
    nodes[b].child[0] = nodes[a].parent = none;
    pull(b);
  }
  bool connected(int a, int b) {
    expose(a);
    expose(b);
    return a == b || nodes[a].parent != none;
  }
  T get(int v) const { return nodes[v].value; }
  void set(int v, const T& x) {
    expose(v);
    nodes[v].value = x;
    pull(v);
  }
  T prod(int a, int b) {
    expose_path(a, b);
    return nodes[b].downward;
  }
  int lca(int a, int b, int root) {
    assert(connected(b, root));
    expose_path(root, a);
    return expose(b);
  }
  T subtree_prod(int v, int root) {
    static_assert(has_subtrees, "subtrees need the inverse operation");
    expose_path(root, v);
    return op(nodes[v].value, subtrees[v].hanging);
  }

 private:
  static constexpr bool has_subtrees = !std::is_null_pointer_v<Inverse>;
  // Each preferred path is a splay tree by depth. Its root's parent is the vertex that the path hangs from.
  struct Node {
    int32_t child[2], parent;
    bool flip_children;
    T value, downward, upward;
  };
  struct Subtree {
    T hanging, whole;  // Of the paths that hang from this vertex; of its splay subtree with all that hangs from it.
  };
  Op op;
  Inverse inverse;
  int32_t none;  // One more node, which holds the identity.
  std::vector<Node> nodes;
  std::vector<Subtree> subtrees;
  std::vector<int32_t> stack;

  int side(int v) const { return nodes[nodes[v].parent].child[1] == v; }
  bool is_top(int v) const { return nodes[nodes[v].parent].child[side(v)] != v; }
  void flip(int v) {
    if (v == none) return;
    std::swap(nodes[v].child[0], nodes[v].child[1]);
    std::swap(nodes[v].downward, nodes[v].upward);
    nodes[v].flip_children = !nodes[v].flip_children;
  }
  void pull(int v) {
    Node& node = nodes[v];
    auto [l, r] = node.child;
    node.downward = op(T(op(nodes[l].downward, node.value)), nodes[r].downward);
    node.upward = op(T(op(nodes[r].upward, node.value)), nodes[l].upward);
    if constexpr (has_subtrees)
      subtrees[v].whole = op(op(subtrees[l].whole, subtrees[r].whole), op(node.value, subtrees[v].hanging));
  }
  // Lifts v above its parent. v itself is left to be pulled.
  void rotate(int v) {
    int above = nodes[v].parent, own = side(v), moved = nodes[v].child[1 - own];
    if (!is_top(above)) nodes[nodes[above].parent].child[side(above)] = v;
    nodes[v].parent = nodes[above].parent;
    nodes[v].child[1 - own] = above;
    nodes[above].parent = v;
    nodes[above].child[own] = moved;
    if (moved != none) nodes[moved].parent = above;
    pull(above);
  }
  void splay(int v) {
    for (stack.assign(1, v); !is_top(stack.back());) stack.push_back(nodes[stack.back()].parent);
    for (; !stack.empty(); stack.pop_back())
      if (std::exchange(nodes[stack.back()].flip_children, false))
        for (int child : nodes[stack.back()].child) flip(child);
    while (!is_top(v)) {
      int above = nodes[v].parent;
      if (!is_top(above)) rotate(side(v) == side(above) ? above : v);
      rotate(v);
    }
    pull(v);
  }
  // Makes the way from the root to v one path, with v atop its splay tree. Returns where it joined the root's path.
  int expose(int v) {
    assert(0 <= v && v < none);
    int below = none;
    for (int u = v; u != none; below = u, u = nodes[u].parent) {
      splay(u);
      if constexpr (has_subtrees) {
        T& hanging = subtrees[u].hanging;
        hanging = inverse(op(hanging, subtrees[nodes[u].child[1]].whole), subtrees[below].whole);
      }
      nodes[u].child[1] = below;
      pull(u);
    }
    splay(v);
    return below;
  }
  void make_root(int v) {
    expose(v);
    flip(v);
  }
  void expose_path(int a, int b) {
    make_root(a);
    expose(b);
    assert((a == b || nodes[a].parent != none) && "they are not connected");
  }
};

template <class Item, class Identity, class Op>
LinkCutTree(std::vector<Item>, Identity, Op) -> LinkCutTree<WideProductType<Item, Identity, Op>, Op>;
template <class Item, class Identity, class Op, class Inverse>
LinkCutTree(std::vector<Item>, Identity, Op, Inverse) -> LinkCutTree<WideProductType<Item, Identity, Op>, Op, Inverse>;
