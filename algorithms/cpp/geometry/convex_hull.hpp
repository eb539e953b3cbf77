// The convex hull, its farthest pair, and point location in it (Andrew's monotone chain).
// Also: hull, graham_scan, hull_diameter, farthest_pair, rotating_calipers, point_inside_hull
// Complexity: O(n log n) to build, O(n) for the diameter, O(log n) to locate a point
//
// convex_hull(points, keep_collinear = false): its corners, counterclockwise from the least point, without
//   repeats; with keep_collinear, the points on its edges too. Exact on integers, like the others.
// hull_diameter(hull): the indices of two corners farthest apart. The hull has corners only, and at least one.
// point_in_hull(p, hull): 1 inside, 0 on the boundary, -1 outside. The hull has corners only.
//
// Example:
//   auto hull = convex_hull(std::vector<IntPoint>{{0, 0}, {1, 1}, {0, 3}, {4, 0}, {2, 0}});
//   auto [i, j] = hull_diameter(hull);
//   assert(hull.size() == 3 && (hull[i] - hull[j]).norm() == 25 && point_in_hull({1, 1}, hull) == 1);
#pragma once
#include <algorithm>
#include <cassert>
#include <type_traits>
#include <utility>
#include <vector>

#include "point.hpp"

namespace convex_hull_detail {
// Rounding must not shuffle the sorted points of a vertical edge, or make two of one point.
template <class T> void settle_ties(std::vector<Point2D<T>>& points) {
  long double scale = 0;
  for (Point2D<T> p : points) scale = std::max(scale, p.magnitude());
  for (auto first = points.begin(), last = first; first != points.end(); first = last) {
    while (last != points.end() && geometry_sign(last->x - first->x, scale) == 0) ++last;
    std::sort(first, last, [](Point2D<T> a, Point2D<T> b) { return a.y < b.y; });
    for (auto p = first + 1; p != last; ++p)
      if (geometry_sign(p->y - p[-1].y, scale) == 0) *p = p[-1];
  }
}
}  // namespace convex_hull_detail

template <class T> std::vector<Point2D<T>> convex_hull(std::vector<Point2D<T>> points, bool keep_collinear = false) {
  std::sort(points.begin(), points.end());
  if constexpr (std::is_floating_point_v<T>) convex_hull_detail::settle_ties(points);
  points.erase(std::unique(points.begin(), points.end()), points.end());
  auto in_line = [&](Point2D<T> p) { return turn_direction(points[0], points.back(), p) == 0; };
  if (points.size() < 2 || (keep_collinear && std::all_of(points.begin(), points.end(), in_line))) return points;
  std::vector<Point2D<T>> hull;
  for (int half = 0; half < 2; ++half) {
    auto fixed = hull.size();
    for (Point2D<T> p : points) {
      while (hull.size() >= fixed + 2 && turn_direction(hull.end()[-2], hull.back(), p) < (keep_collinear ? 0 : 1))
        hull.pop_back();
      hull.push_back(p);
    }
    hull.pop_back();
    std::reverse(points.begin(), points.end());
  }
  return hull;
}

template <class T> std::pair<int, int> hull_diameter(const std::vector<Point2D<T>>& hull) {
  int n = hull.size();
  assert(n >= 1);
  std::pair<int, int> best(0, 0);
  for (int i = 0, j = 1 % n; i < n; ++i) {
    int next = (i + 1) % n;
    while (cross_sign(hull[i], hull[next], hull[j], hull[(j + 1) % n]) > 0) j = (j + 1) % n;
    for (int end : {i, next})
      if ((hull[end] - hull[j]).norm() > (hull[best.first] - hull[best.second]).norm()) best = {end, j};
  }
  return best;
}

template <class T> int point_in_hull(Point2D<T> p, const std::vector<Point2D<T>>& hull) {
  if (hull.empty()) return -1;
  int first = turn_direction(hull[0], hull[1 % hull.size()], p), last = turn_direction(hull.back(), hull[0], p);
  if (first < 0 || last < 0) return -1;
  if (hull.size() < 3) return dot_sign(p, hull[0], p, hull.back()) <= 0 ? 0 : -1;
  auto passed = [&](Point2D<T> corner) { return turn_direction(hull[0], corner, p) > 0; };
  auto corner = std::partition_point(hull.begin() + 2, hull.end() - 1, passed);
  return std::min({first, last, turn_direction(corner[-1], *corner, p)});
}
