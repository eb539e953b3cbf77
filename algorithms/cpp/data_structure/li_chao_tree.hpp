// The lowest of a growing set of lines and segments at an integer x (Li Chao tree).
// Also: lichao, line_container, line_add_get_min
// Complexity: O(log w) per line or query and O(log^2 w) per segment, where w = high - low
//
// LiChaoTree<T>(low, high): no lines yet, for x in [low, high). T is long long by default, and must
//   hold a * x + b wherever a line exists. For the maximum, negate a, b and the answer.
//   add_line(a, b): adds y = a * x + b.
//   add_segment(l, r, a, b): adds it for x in [l, r) only.
//   lowest(x): the least y at x; `none` if no line is there.
//   none: the largest T (static).
//
// Example:
//   LiChaoTree<long long> lines(-100, 100);
//   lines.add_line(2, 0), lines.add_line(-1, 6);
//   assert(lines.lowest(1) == 2 && lines.lowest(5) == 1);
#pragma once
#include <algorithm>
#include <cassert>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

template <class T = long long> class LiChaoTree {
 public:
  static constexpr T none = std::numeric_limits<T>::max();

  LiChaoTree(long long low, long long high) : x_begin(low), x_end(high) { assert(low < high); }

  void add_line(T a, T b) { add_segment(x_begin, x_end, a, b); }

  void add_segment(long long l, long long r, T a, T b) {
    assert(l <= r);
    root = insert(root, x_begin, x_end, l, r, {a, b});
  }

  T lowest(long long x) const {
    assert(x_begin <= x && x < x_end);
    T best = none;
    long long low = x_begin, high = x_end;
    for (int32_t at = root; at >= 0;) {
      best = std::min(best, nodes[at].line(x));
      long long middle = half(low, high);
      (x < middle ? high : low) = middle;
      at = nodes[at].child[x >= middle];
    }
    return best;
  }

 private:
  struct Line {
    T a = 0, b = none;
    T operator()(long long x) const { return a * T(x) + b; }
  };
  struct Node {
    Line line;
    int32_t child[2] = {-1, -1};
  };
  long long x_begin, x_end;
  int32_t root = -1;
  std::vector<Node> nodes;

  static long long half(long long low, long long high) { return low + (int64_t)(((uint64_t)high - (uint64_t)low) / 2); }

  // Returns the node for [low, high), which may be new.
  int32_t insert(int32_t at, long long low, long long high, long long l, long long r, Line line) {
    if (r <= low || high <= l) return at;
    if (at < 0) at = (int32_t)nodes.size(), nodes.emplace_back();
    long long middle = half(low, high);
    bool left = true, right = true;
    if (l <= low && high <= r) {
      // The line that loses in the middle can still win on one side at most.
      Line& kept = nodes[at].line;
      if (line(middle) < kept(middle)) std::swap(line, kept);
      left = line(low) < kept(low), right = !left && line(high - 1) < kept(high - 1);
    }
    if (left) nodes[at].child[0] = insert(nodes[at].child[0], low, middle, l, r, line);
    if (right) nodes[at].child[1] = insert(nodes[at].child[1], middle, high, l, r, line);
    return at;
  }
};
