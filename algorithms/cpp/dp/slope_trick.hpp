// A convex piecewise-linear function, kept as the points where its slope rises by 1.
// Also: slope, convex_piecewise_linear
// Complexity: O(log n) to add a term, O(1) for the rest
//
// SlopeTrick<T>(): the function f(x) = 0. T is long long by default.
//   minimum(): the least f(x).
//   argmin(): the first and the last x where f is least; T's limits where there is no end.
//   add_constant(c): adds c.
//   add_rising(a), add_falling(a), add_abs(a): adds max(0, x - a), max(0, a - x) or |x - a|.
//   prefix_min(), suffix_min(): f(x) becomes the least f(y) with y <= x, or with y >= x.
//   shift(a): f(x) becomes f(x - a).
//   shift(a, b): f(x) becomes the least f(x - d) with a <= d <= b.
//   value(x): f(x), in O(n log n).
//
// Example:
//   SlopeTrick<> f;  // The cheapest way to make 3, 1, 2 non-decreasing.
//   for (int a : {3, 1, 2}) f.prefix_min(), f.add_abs(a);
//   assert(f.minimum() == 2);
#pragma once
#include <algorithm>
#include <cassert>
#include <functional>
#include <limits>
#include <queue>
#include <utility>
#include <vector>

template <class T = long long> class SlopeTrick {
 public:
  T minimum() const { return least; }
  std::pair<T, T> argmin() const {
    return {left.empty() ? std::numeric_limits<T>::lowest() : left.top() + left_shift,
            right.empty() ? std::numeric_limits<T>::max() : right.top() + right_shift};
  }
  void add_constant(T c) { least += c; }

  void add_rising(T a) {
    left.push(a - left_shift);
    T moved = left.top() + left_shift;
    left.pop();
    least += moved - a;
    right.push(moved - right_shift);
  }

  void add_falling(T a) {
    right.push(a - right_shift);
    T moved = right.top() + right_shift;
    right.pop();
    least += a - moved;
    left.push(moved - left_shift);
  }

  void add_abs(T a) {
    add_rising(a);
    add_falling(a);
  }

  void prefix_min() { right = {}; }
  void suffix_min() { left = {}; }
  void shift(T a) { shift(a, a); }
  void shift(T a, T b) {
    assert(a <= b);
    left_shift += a;
    right_shift += b;
  }

  T value(T x) const {
    T sum = least;
    for (auto rest = left; !rest.empty(); rest.pop()) sum += std::max<T>(rest.top() + left_shift - x, 0);
    for (auto rest = right; !rest.empty(); rest.pop()) sum += std::max<T>(x - rest.top() - right_shift, 0);
    return sum;
  }

 private:
  T least = 0, left_shift = 0, right_shift = 0;
  std::priority_queue<T> left;  // the points on each side of the minimum, less that side's shift
  std::priority_queue<T, std::vector<T>, std::greater<T>> right;
};
