// Range chmin, chmax, add and assign, with range sum, minimum and maximum.
// Also: beats, segtree_beats, range_chmin, range_chmax, ji_driver_tree
// Complexity: O(n) to build, O(log^2 n) amortized per update, O(log n) per query
// Rare: yes
//
// SegmentTreeBeats(n), SegmentTreeBeats(values): n zeros, or the given integers. The sum of the items'
//   magnitudes must stay below 2^62, and so must the total added to any item.
//   apply_min(l, r, x): lowers the items of [l, r) that are above x to x.
//   apply_max(l, r, x): raises the items of [l, r) that are below x to x.
//   add(l, r, x), assign(l, r, x): add x to every item of [l, r), or set it to x.
//   sum(l, r): the sum of [l, r).
//   min(l, r), max(l, r): the extremes of [l, r), which is not empty.
//
// Example:
//   SegmentTreeBeats tree(std::vector<int>{1, 9, 4, 7});
//   tree.apply_min(0, 4, 5), tree.apply_max(0, 2, 3);
//   assert(tree.sum(0, 4) == 17 && tree.min(1, 4) == 4);
#pragma once
#include <algorithm>
#include <cassert>
#include <climits>
#include <cstdint>
#include <type_traits>
#include <vector>

class SegmentTreeBeats {
 public:
  explicit SegmentTreeBeats(int count) : SegmentTreeBeats(std::vector<long long>(count)) {}
  template <class T> explicit SegmentTreeBeats(const std::vector<T>& values) : n((int)values.size()), nodes(2 * n) {
    static_assert(!std::is_floating_point_v<T>, "the items are integers");
    walk(0, n, [&](Node& node, int l, int r) {
      node.length = r - l;
      if (r - l == 1) node.add(values[l]);
      return r - l == 1;
    });
  }

  void apply_min(int l, int r, long long x) { cap(l, r, 0, x); }
  void apply_max(int l, int r, long long x) { cap(l, r, 1, -std::max(x, -LLONG_MAX)); }
  void assign(int l, int r, long long x) { apply_min(l, r, x), apply_max(l, r, x); }
  void add(int l, int r, long long x) { walk(l, r, [&](Node& node, int, int) { return node.add(x), true; }); }
  long long max(int l, int r) { return highest(l, r, 0); }
  long long min(int l, int r) { return -highest(l, r, 1); }

  long long sum(int l, int r) {
    long long total = 0;
    walk(l, r, [&](Node& node, int, int) { return total += node.sum, true; });
    return total;
  }

 private:
  static constexpr long long none = LLONG_MIN;

  // Side 0 is of the items, and side 1 of the negated items: so one code serves both directions.
  struct alignas(64) Node {  // one cache line
    long long first[2] = {0, 0}, second[2] = {none, none};  // The two largest distinct values.
    int32_t count[2] = {1, 1}, length = 0;                  // `count` items have the first.
    unsigned long long sum = 0;  // It may wrap between a pushed add and the cap that follows.
    long long pending = 0;

    void add(long long x) {
      sum += 1ULL * x * length, pending += x;
      first[0] += x, first[1] -= x;
      if (second[0] != none) second[0] += x, second[1] -= x;
    }

    // Lowers a side's largest values to x. Fails if that would reach the second largest.
    bool cap(int side, long long x) {
      long long top = first[side];
      if (x >= top) return true;
      if (x <= second[side]) return false;
      sum += 1ULL * (side ? top - x : x - top) * count[side];
      if (first[!side] == -top) first[!side] = -x;
      if (second[!side] == -top) second[!side] = -x;
      first[side] = x;
      return true;
    }
  };

  int n;
  std::vector<Node> nodes;  // The root is 1. A range that splits at i has its halves side by side, at 2i and 2i + 1.

  void cap(int l, int r, int side, long long x) { walk(l, r, [&](Node& node, int, int) { return node.cap(side, x); }); }

  long long highest(int l, int r, int side) {
    assert(l < r);
    long long best = none;
    walk(l, r, [&](Node& node, int, int) { return best = std::max(best, node.first[side]), true; });
    return best;
  }

  // Visits the largest nodes inside [l, r), and goes deeper wherever `visit` returns false.
  template <class Visit> void walk(int l, int r, Visit visit) {
    assert(0 <= l && l <= r && r <= n);
    // Prefetching both paths saves a third of the time on Library Checker's range_chmin_chmax_add_range_sum.
    for (int end : {l, r})
      for (int low = 0, high = n; high - low > 1;) {
        int middle = (low + high) / 2;
        __builtin_prefetch(&nodes[2 * middle]), __builtin_prefetch(&nodes[2 * middle + 1]);
        low = end < middle ? low : middle, high = end < middle ? middle : high;
      }
    if (l < r) walk(1, 0, n, l, r, visit);
  }

  template <class Visit> void walk(int at, int low, int high, int l, int r, Visit& visit) {
    Node& node = nodes[at];
    if (l <= low && high <= r && visit(node, low, high)) return;
    int middle = (low + high) / 2;
    Node &left = nodes[2 * middle], &right = nodes[2 * middle + 1];
    push(node, left), push(node, right), node.pending = 0;
    if (l < middle) walk(2 * middle, low, middle, l, r, visit);
    if (middle < r) walk(2 * middle + 1, middle, high, l, r, visit);
    pull(node, left, right);
  }

  static void push(const Node& node, Node& child) {
    if (node.pending) child.add(node.pending);
    child.cap(0, node.first[0]), child.cap(1, node.first[1]);
  }

  static void pull(Node& node, const Node& a, const Node& b) {
    node.sum = a.sum + b.sum;
    for (int side = 0; side < 2; ++side) {
      long long x = a.first[side], y = b.first[side];
      node.first[side] = std::max(x, y);
      node.second[side] = std::max(std::max(a.second[side], b.second[side]), x == y ? none : std::min(x, y));
      node.count[side] = (x >= y) * a.count[side] + (y >= x) * b.count[side];
    }
  }
};
