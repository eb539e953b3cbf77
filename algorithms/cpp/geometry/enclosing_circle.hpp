// The smallest circle that contains a set of points (Welzl).
// Also: minimum_enclosing_circle, smallest_enclosing_circle, mec, welzl
// Complexity: O(n) expected, for any input
//
// enclosing_circle(points): a Circle2D, with center and radius. Needs one or more points, which may coincide.
// enclosing_support(points): points that define it: the only one, the ends of a diameter, or three on the circle.
//   Exact on integers up to 10^7.
//
// Example:
//   assert(enclosing_circle(std::vector<IntPoint>{{0, 0}, {3, 1}, {6, 8}}).radius == 5);
#pragma once
#include <algorithm>
#include <cassert>
#include <chrono>
#include <random>
#include <type_traits>
#include <vector>

#include "circle.hpp"
#include "point.hpp"

namespace enclosing_circle_detail {
// The centre, relative to the first point: that keeps rounding errors in proportion to the radius.
template <class T> RealPoint offset(const std::vector<Point2D<T>>& support) {
  if (support.size() < 3) return (support.back() - support[0]).real() / 2;
  return circumcircle({0, 0}, support[1] - support[0], support[2] - support[0]).center;
}
}  // namespace enclosing_circle_detail

template <class T> std::vector<Point2D<T>> enclosing_support(std::vector<Point2D<T>> points) {
  assert(!points.empty());
  static std::mt19937_64 engine(std::chrono::steady_clock::now().time_since_epoch().count());
  std::shuffle(points.begin(), points.end(), engine);
  auto small = [](Point2D<T> p) { return p.magnitude() <= 1e7; };
  bool exact = std::is_integral_v<T> && std::all_of(points.begin(), points.end(), small);
  std::vector<Point2D<T>> support = {points[0]};
  RealPoint center;
  auto covered = [&](Point2D<T> p) {
    if (!exact) return ((p - support[0]).real() - center).norm() <= center.norm() * (1 + 1e-14L);
    if (support.size() < 3) return (support[0] - p).dot(support.back() - p) <= 0;
    return in_circumcircle(p, support[0], support[1], support[2]) >= 0;
  };
  auto rest_on = [&](std::vector<Point2D<T>> rim) {
    support = rim;
    center = enclosing_circle_detail::offset(rim);
  };
  for (int i = 1; i < (int)points.size(); ++i) {
    if (covered(points[i])) continue;
    rest_on({points[i]});
    for (int j = 0; j < i; ++j) {
      if (covered(points[j])) continue;
      rest_on({points[i], points[j]});
      for (int k = 0; k < j; ++k)
        if (!covered(points[k])) rest_on({points[i], points[j], points[k]});
    }
  }
  return support;
}

template <class T> Circle2D enclosing_circle(const std::vector<Point2D<T>>& points) {
  std::vector<Point2D<T>> support = enclosing_support(points);
  Circle2D circle{support[0].real() + enclosing_circle_detail::offset(support), 0};
  for (Point2D<T> p : points) circle.radius = std::max(circle.radius, (p.real() - circle.center).length());
  return circle;
}
