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
#include <type_traits>
#include <vector>

class SegmentTreeBeats {
 public:
  explicit SegmentTreeBeats(int count) : SegmentTreeBeats(std::vector<long long>(count)) {}
  template <class T> explicit SegmentTreeBeats(const std::vector<T>& values) : n((int)values.size()), nodes(2 * n) {
    static_assert(!std::is_floating_point_v<T>, "the items are integers");
    walk(0, n, [&](Node& node, int l, int r) {
      node.length = r - l;
      if (r - l == 1) node.peak[0].first = node.peak[1].first = 0, node.add(values[l]);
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

  // The two largest distinct values, and how many items have the first.
  struct Peak {
    long long first = none, second = none;
    int count = 1;
  };

  struct Node {
    Peak peak[2];  // Of the items, and of the negated items: so one code serves both directions.
    unsigned long long sum = 0;  // It may wrap between a pushed add and the cap that follows.
    long long pending = 0;
    int length = 0;

    void add(long long x) {
      sum += 1ULL * x * length, pending += x;
      for (Peak& p : peak) {
        p.first += x;
        if (p.second != none) p.second += x;
        x = -x;
      }
    }

    // Lowers a side's largest values to x. Fails if that would reach the second largest.
    bool cap(int side, long long x) {
      Peak &own = peak[side], &other = peak[!side];
      if (x >= own.first) return true;
      if (x <= own.second) return false;
      sum += 1ULL * (side ? own.first - x : x - own.first) * own.count;
      if (other.first == -own.first) other.first = -x;
      if (other.second == -own.first) other.second = -x;
      own.first = x;
      return true;
    }
  };

  int n;
  std::vector<Node> nodes;  // In preorder.

  void cap(int l, int r, int side, long long x) { walk(l, r, [&](Node& node, int, int) { return node.cap(side, x); }); }

  long long highest(int l, int r, int side) {
    assert(l < r);
    long long best = none;
    walk(l, r, [&](Node& node, int, int) { return best = std::max(best, node.peak[side].first), true; });
    return best;
  }

  // Visits the largest nodes inside [l, r), and goes deeper wherever `visit` returns false.
  template <class Visit> void walk(int l, int r, Visit visit) {
    assert(0 <= l && l <= r && r <= n);
    if (l < r) walk(0, 0, n, l, r, visit);
  }

  template <class Visit> void walk(int at, int low, int high, int l, int r, Visit& visit) {
    Node& node = nodes[at];
    if (l <= low && high <= r && visit(node, low, high)) return;
    int middle = (low + high) / 2, right = at + 2 * (middle - low);
    push(node, nodes[at + 1]), push(node, nodes[right]), node.pending = 0;
    if (l < middle) walk(at + 1, low, middle, l, r, visit);
    if (middle < r) walk(right, middle, high, l, r, visit);
    pull(node, nodes[at + 1], nodes[right]);
  }

  static void push(const Node& node, Node& child) {
    if (node.pending) child.add(node.pending);
    child.cap(0, node.peak[0].first), child.cap(1, node.peak[1].first);
  }

  static void pull(Node& node, const Node& left, const Node& right) {
    node.sum = left.sum + right.sum;
    for (int side = 0; side < 2; ++side) {
      const Peak &a = left.peak[side], &b = right.peak[side];
      long long top = std::max(a.first, b.first);
      long long second = std::max(a.first == top ? a.second : a.first, b.first == top ? b.second : b.first);
      node.peak[side] = {top, second, (a.first == top ? a.count : 0) + (b.first == top ? b.count : 0)};
    }
  }
};
