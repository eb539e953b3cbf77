// Additions and sums over rectangles of a huge grid, with all queries answered at the end.
// Also: rectangle_add_rectangle_sum, rectangle_add_point_get, offline_rectangle_add
// Complexity: that of RectangleSum, for four times as many points and queries
// Rare: yes
//
// RectangleAddSum<T>(): a grid of zeros. T is long long by default, and may be a modint. It must hold the answers.
//   add(x1, y1, x2, y2, amount): adds the amount to every cell of [x1, x2) * [y1, y2).
//   query(x1, y1, x2, y2): asks for the present sum of those cells.
//   answers(): the sums, in the order of the queries.
//
// Example:
//   RectangleAddSum grid;
//   grid.add(0, 0, 3, 3, 10), grid.query(1, 1, 9, 9);
//   assert(grid.answers() == std::vector<long long>({40}));
#pragma once
#include <cassert>
#include <climits>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

#include "rectangle_sum.hpp"

template <class T = long long> class RectangleAddSum {
 public:
  void add(long long x1, long long y1, long long x2, long long y2, T amount) {
    assert(x1 <= x2 && y1 <= y2);
    for (int corner = 0; corner < 4; ++corner) {
      long long x = corner % 2 ? x1 : x2, y = corner / 2 ? y1 : y2;
      Ring w = corner % 3 ? -Ring(amount) : Ring(amount);
      corners.add(x, y, {w, w * Ring(y), w * Ring(x), w * Ring(x) * Ring(y)});
    }
  }

  void query(long long x1, long long y1, long long x2, long long y2) {
    assert(x1 <= x2 && y1 <= y2);
    for (int corner = 0; corner < 4; ++corner) {
      long long x = corner % 2 ? x1 : x2, y = corner / 2 ? y1 : y2;
      corners.query(LLONG_MIN, LLONG_MIN, x, y);
      asked.emplace_back(x, y);
    }
  }

  std::vector<T> answers() const {
    std::vector<Terms> sums = corners.answers();
    std::vector<Ring> totals(asked.size() / 4);
    for (std::size_t i = 0; i < asked.size(); ++i) {
      Ring x = Ring(asked[i].first), y = Ring(asked[i].second);
      Ring below = sums[i].xy * x * y - sums[i].x * x - sums[i].y * y + sums[i].one;
      totals[i / 4] += i % 4 % 3 ? -below : below;
    }
    return std::vector<T>(totals.begin(), totals.end());
  }

 private:
  using Ring = std::conditional_t<std::is_integral_v<T> && sizeof(T) <= 8, uint64_t, T>;  // The terms may wrap.

  // A corner (a, b) of weight w gives w (x - a) (y - b) to the cells below (x, y). These are its four terms.
  struct Terms {
    Ring xy, x, y, one;
    Terms operator-(const Terms& t) const { return {xy - t.xy, x - t.x, y - t.y, one - t.one}; }
    void operator+=(const Terms& t) { *this = {xy + t.xy, x + t.x, y + t.y, one + t.one}; }
  };
  RectangleSum<Terms> corners;
  std::vector<std::pair<long long, long long>> asked;
};
