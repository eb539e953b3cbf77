// A lazy segment tree in its recursive textbook form, to read and change.
//
// PlainLazySegmentTree(values): apply(l, r, f) acts on every item of [l, r), and prod(l, r) combines [l, r).
//   It adds to ranges and sums them. For anything else, change the first seven lines.
#pragma once
#include <vector>

struct PlainLazySegmentTree {
  using Value = long long;
  using Tag = long long;
  static Value identity() { return 0; }
  static Value op(Value a, Value b) { return a + b; }
  static Tag no_tag() { return 0; }
  static Value act(Tag f, Value x, [[maybe_unused]] int length) { return x + f * length; }
  static Tag compose(Tag later, Tag earlier) { return later + earlier; }

  int n;
  std::vector<Value> tree;  // Node k covers [low, high), and its children 2k and 2k + 1 cover the halves.
  std::vector<Tag> lazy;    // lazy[k] has acted on node k, but not yet on its children.
  explicit PlainLazySegmentTree(const std::vector<Value>& values)
      : n(values.size()), tree(4 * n, identity()), lazy(4 * n, no_tag()) {
    if (n > 0) build(values, 1, 0, n);
  }
  void apply(int l, int r, Tag f) { apply(l, r, f, 1, 0, n); }
  Value prod(int l, int r) { return prod(l, r, 1, 0, n); }

  void build(const std::vector<Value>& values, int k, int low, int high) {
    if (high - low == 1) {
      tree[k] = values[low];
      return;
    }
    int middle = (low + high) / 2;
    build(values, 2 * k, low, middle);
    build(values, 2 * k + 1, middle, high);
    tree[k] = op(tree[2 * k], tree[2 * k + 1]);
  }
  void act_on_node(int k, Tag f, int length) {
    tree[k] = act(f, tree[k], length);
    lazy[k] = compose(f, lazy[k]);
  }
  void push(int k, int low, int middle, int high) {
    act_on_node(2 * k, lazy[k], middle - low);
    act_on_node(2 * k + 1, lazy[k], high - middle);
    lazy[k] = no_tag();
  }
  void apply(int l, int r, Tag f, int k, int low, int high) {
    if (r <= low || high <= l) return;
    if (l <= low && high <= r) return act_on_node(k, f, high - low);
    int middle = (low + high) / 2;
    push(k, low, middle, high);
    apply(l, r, f, 2 * k, low, middle);
    apply(l, r, f, 2 * k + 1, middle, high);
    tree[k] = op(tree[2 * k], tree[2 * k + 1]);
  }
  Value prod(int l, int r, int k, int low, int high) {
    if (r <= low || high <= l) return identity();
    if (l <= low && high <= r) return tree[k];
    int middle = (low + high) / 2;
    push(k, low, middle, high);
    return op(prod(l, r, 2 * k, low, middle), prod(l, r, 2 * k + 1, middle, high));
  }
};
