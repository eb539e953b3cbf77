// The convex polygon that lies left of every one of some directed lines.
// Also: half_plane, halfplane, hpi, polygon_kernel, convex_polygon_intersection
// Complexity: O(n log n)
//
// half_plane_intersection(lines, bound = 1e10): each line is a pair of different points (a, b), and keeps what is
//   left of the way from a to b. Returns the corners as RealPoints, counterclockwise; none if no area is left.
//   Only points with |x|, |y| <= bound count.
//
// Example:
//   std::vector<std::pair<IntPoint, IntPoint>> lines = {{{0, 0}, {1, 0}}, {{4, 0}, {0, 4}}, {{0, 1}, {0, 0}}};
//   assert(half_plane_intersection(lines).size() == 3);
#pragma once
#include <algorithm>
#include <cassert>
#include <deque>
#include <utility>
#include <vector>

#include "argument_sort.hpp"
#include "point.hpp"
#include "segment.hpp"

template <class T>
std::vector<RealPoint> half_plane_intersection(const std::vector<std::pair<Point2D<T>, Point2D<T>>>& lines,
                                               long double bound = 1e10) {
  struct Side {
    RealPoint a, b;
  };
  std::vector<Side> sides;
  for (auto [a, b] : lines) {
    assert(a != b);
    // Rounding must not split the lines that point left between the two ends of the order.
    if (geometry_sign(b.y - a.y, a.magnitude() + b.magnitude()) == 0) b.y = a.y;
    sides.push_back({a.real(), b.real()});
  }
  for (RealPoint out : {RealPoint{bound, 0}, {0, bound}, {-bound, 0}, {0, -bound}})
    sides.push_back({out, out + out.perpendicular()});
  std::stable_sort(sides.begin(), sides.end(), [](Side s, Side t) { return argument_less(s.b - s.a, t.b - t.a); });

  auto turn = [](Side s, Side t) { return cross_sign(s.a, s.b, t.a, t.b); };
  std::vector<Side> tightest;  // one for each direction
  for (Side s : sides) {
    if (tightest.empty() || turn(tightest.back(), s) != 0) tightest.push_back(s);
    else if (turn_direction(s.a, s.b, tightest.back().a) < 0) tightest.back() = s;
  }

  auto corner = [](Side s, Side t) { return segment_detail::meeting(s.a, s.b, t.a, t.b); };
  auto cuts_off = [&](Side cut, Side s, Side t) { return turn_direction(cut.a, cut.b, corner(s, t)) <= 0; };
  std::deque<Side> kept;
  for (Side s : tightest) {
    while (kept.size() >= 2 && cuts_off(s, kept.end()[-2], kept.back())) kept.pop_back();
    while (kept.size() >= 2 && cuts_off(s, kept[0], kept[1])) kept.pop_front();
    if (!kept.empty() && turn(kept.back(), s) <= 0) return {};
    kept.push_back(s);
  }
  while (kept.size() >= 3 && cuts_off(kept[0], kept.end()[-2], kept.back())) kept.pop_back();
  if (kept.size() < 3 || turn(kept.back(), kept[0]) <= 0) return {};
  std::vector<RealPoint> corners;
  for (int n = (int)kept.size(), i = 0; i < n; ++i) corners.push_back(corner(kept[i], kept[(i + 1) % n]));
  return corners;
}
