// Range updates of any kind, where only single items are read.
// Also: dual_segtree, dualseg, range_update_point_get
// Complexity: O(n) to build, O(log n) per operation
//
// DualSegmentTree(n, no_tag, compose), DualSegmentTree(values, no_tag, compose): n tags that change nothing, or
//   the given ones. compose(newer, older) is associative and need not commute. The tags have the type that it
//   returns; where it takes `auto`, integers get 64 bits. For a member or a vector of trees, name the tags' type:
//   DualSegmentTree<long long>.
//   apply(l, r, tag), apply(i, tag): replaces each item x of [l, r), or item i, by compose(tag, x).
//   get(i), set(i, x), size(): read and write item i; the number of items.
//
// Example:
//   DualSegmentTree painted(5, -1, [](int newer, int older) { return newer == -1 ? older : newer; });
//   painted.apply(0, 4, 7), painted.apply(2, 3, 9);
//   assert(painted.get(1) == 7 && painted.get(2) == 9 && painted.get(4) == -1);
#pragma once
#include <algorithm>
#include <cassert>
#include <cstddef>
#include <functional>
#include <type_traits>
#include <vector>

#include "wide_product_type.hpp"

template <class Tag, class Compose = std::function<Tag(Tag, Tag)>> class DualSegmentTree {
  static_assert(!std::is_null_pointer_v<Tag>, "write DualSegmentTree(values or n, no_tag, compose), with id(), not id");

 public:
  using Value = typename std::vector<Tag>::value_type;  // Tag, but left to the deduction guides below.

  DualSegmentTree() = default;
  DualSegmentTree(int count, Value idle, Compose composition) : n(count), no_tag(idle), compose(composition) {
    assert(n >= 0);
    for (; leaves < n; leaves *= 2) ++height;
    tags.assign(2 * leaves, no_tag);
  }
  template <class Item>
  DualSegmentTree(const std::vector<Item>& values, Value idle, Compose composition)
      : DualSegmentTree((int)values.size(), idle, composition) {
    std::copy(values.begin(), values.end(), tags.begin() + leaves);
  }

  int size() const { return n; }
  void apply(int i, Tag tag) { apply(i, i + 1, tag); }

  Tag get(int i) const {
    assert(0 <= i && i < n);
    Tag x = tags[leaves + i];
    for (int node = (leaves + i) / 2; node > 0; node /= 2) x = compose(tags[node], x);
    return x;
  }

  void set(int i, Tag x) {
    assert(0 <= i && i < n);
    push_path(leaves + i);
    tags[leaves + i] = x;
  }

  void apply(int l, int r, Tag tag) {
    assert(0 <= l && l <= r && r <= n);
    if (l == r) return;
    push_path(leaves + l);
    push_path(leaves + r - 1);
    for (int low = leaves + l, high = leaves + r; low < high; low /= 2, high /= 2) {
      if (low % 2) update(low++, tag);
      if (high % 2) update(--high, tag);
    }
  }

 private:
  int n = 0, leaves = 1, height = 0;
  Tag no_tag{};
  Compose compose;
  std::vector<Tag> tags;  // Node k has the children 2k and 2k + 1. A tag is newer than those below it.

  void update(int node, const Tag& tag) { tags[node] = compose(tag, tags[node]); }

  void push_path(int leaf) {
    for (int level = height; level > 0; --level) {
      int node = leaf >> level;
      update(2 * node, tags[node]);
      update(2 * node + 1, tags[node]);
      tags[node] = no_tag;
    }
  }
};

template <class Tag, class Compose>
DualSegmentTree(int, Tag, Compose) -> DualSegmentTree<WideProductType<Tag, Tag, Compose>, Compose>;
template <class Item, class Compose, class Tag = Item>
DualSegmentTree(std::vector<Item>, Tag, Compose) -> DualSegmentTree<WideProductType<Item, Tag, Compose>, Compose>;
DualSegmentTree(...) -> DualSegmentTree<std::nullptr_t>;  // Other arguments reach the static_assert.
