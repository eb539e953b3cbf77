// A segment tree in its textbook form, to read and change.
//
// PlainSegmentTree(n): n identities. set(i, x) writes item i, and prod(l, r) combines [l, r) from left to right.
//   It adds numbers. For anything else, change Value, identity and op.
#pragma once
#include <vector>

struct PlainSegmentTree {
  using Value = long long;
  static Value identity() { return 0; }
  static Value op(Value a, Value b) { return a + b; }

  int leaves = 1;
  std::vector<Value> tree;  // The root is 1, node k has the children 2k and 2k + 1, and item i is node leaves + i.
  explicit PlainSegmentTree(int n) {
    while (leaves < n) leaves *= 2;
    tree.assign(2 * leaves, identity());
  }
  void set(int i, Value x) {
    tree[leaves + i] = x;
    for (int k = (leaves + i) / 2; k > 0; k /= 2) tree[k] = op(tree[2 * k], tree[2 * k + 1]);
  }
  Value get(int i) const { return tree[leaves + i]; }
  Value prod(int l, int r) const {
    Value from_left = identity(), from_right = identity();
    for (l += leaves, r += leaves; l < r; l /= 2, r /= 2) {
      if (l % 2) from_left = op(from_left, tree[l++]);
      if (r % 2) from_right = op(tree[--r], from_right);
    }
    return op(from_left, from_right);
  }
};
