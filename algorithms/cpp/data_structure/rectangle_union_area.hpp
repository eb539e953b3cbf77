// The area that a set of axis-parallel rectangles covers.
// Also: union_of_rectangles, area_of_union_of_rectangles, rectangle_union, klee
// Complexity: O(n log n)
//
// rectangle_union_area(rectangles): for a vector of arrays {x1, y1, x2, y2} with x1 <= x2 and y1 <= y2. For
//   integers the area has 64 bits.
//
// Example:
//   assert(rectangle_union_area({{0, 0, 2, 2}, {1, 1, 3, 3}}) == 7);
#pragma once
#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <functional>
#include <tuple>
#include <vector>

#include "../misc/coordinate_compression.hpp"
#include "lazy_segment_tree.hpp"
#include "sum_type.hpp"

template <class T = long long> SumType<T> rectangle_union_area(const std::vector<std::array<T, 4>>& rectangles) {
  using Area = SumType<T>;
  if (rectangles.empty()) return 0;
  std::vector<Area> heights;
  for (auto [x1, y1, x2, y2] : rectangles) {
    assert(x1 <= x2 && y1 <= y2);
    heights.insert(heights.end(), {y1, y2});
  }
  CoordinateCompression<Area> axis(heights);
  std::vector<std::tuple<Area, int32_t, int32_t, int32_t>> sides;
  for (auto [x1, y1, x2, y2] : rectangles) {
    int low = axis.index(y1), high = axis.index(y2);
    sides.emplace_back(x1, low, high, 1);
    sides.emplace_back(x2, low, high, -1);
  }
  std::sort(sides.begin(), sides.end());

  // Of a part of the sweep line: the fewest rectangles over any of it, and the length that has so few.
  struct Thinnest {
    int32_t cover;
    Area length;
  };
  auto op = [](Thinnest a, Thinnest b) {
    int32_t cover = std::min(a.cover, b.cover);
    return Thinnest{cover, (a.cover == cover) * a.length + (b.cover == cover) * b.length};
  };
  auto act = [](int32_t change, Thinnest a) { return Thinnest{a.cover + change, a.length}; };
  std::vector<Thinnest> gaps;
  for (int i = 1; i < axis.size(); ++i) gaps.push_back({0, axis[i] - axis[i - 1]});
  LazySegmentTree line(gaps, Thinnest{INT32_MAX, 0}, op, (int32_t)0, act, std::plus<int32_t>());
  Area area = 0, previous = std::get<0>(sides[0]), span = axis[axis.size() - 1] - axis[0];
  for (auto [x, low, high, change] : sides) {
    Thinnest thinnest = line.all_prod();
    area += (x - previous) * (thinnest.cover == 0 ? span - thinnest.length : span);
    previous = x;
    line.apply(low, high, change);
  }
  return area;
}
