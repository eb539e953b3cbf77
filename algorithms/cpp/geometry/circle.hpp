// Intersections, tangents and overlap of circles, and the circle through three points.
// Also: circle_intersection, circle_line, circle_tangents, circumcircle
// Complexity: O(1)
//
// Circle2D{center, radius}: in long double. Lengths are compared by geometry_sign.
//   contains(p): whether p is inside or on it.
//   magnitude(): a bound on its points' coordinates.
// circle_relation(a, ra, b, rb): for centres and positive radii, 4 if apart, 3 touching outside, 2 crossing,
//   1 touching inside, 0 one within the other, -1 the same. Exact on integers up to 10^9.
// circle_line_intersections(circle, a, b): 0, 1 or 2 points, in the direction from a to b.
// circle_intersections(c, d): 0, 1 or 2 points; none if the centres are the same.
// circle_tangents(c, d): for each common tangent, the points where it touches c and d; outer ones first. For
//   the tangents through a point, give d the radius 0.
// circle_overlap_area(c, d): the area inside both.
// circumcircle(a, b, c): the circle through three points that are not on one line.
// in_circumcircle(p, a, b, c): 1 if p is inside that circle, 0 on it, -1 outside. Exact on integers up to 10^7.
//
// Example:
//   Circle2D c{{0, 0}, 5}, d{{8, 0}, 5};
//   assert(circle_intersections(c, d).size() == 2 && circle_tangents(c, d).size() == 2);
//   assert(circumcircle(IntPoint{0, 0}, {6, 0}, {0, 8}).radius == 5);
#pragma once
#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

#include "point.hpp"
#include "segment.hpp"

struct Circle2D {
  RealPoint center;
  long double radius;
  long double magnitude() const { return center.magnitude() + radius; }
  bool contains(RealPoint p) const { return geometry_sign((p - center).length() - radius, magnitude()) <= 0; }
};

template <class T>
int circle_relation(Point2D<T> a, typename Point2D<T>::Product ra, Point2D<T> b, typename Point2D<T>::Product rb) {
  long double scale = a.magnitude() + b.magnitude() + ra + rb;
  auto compare_gap = [&](auto length) {
    auto excess = (a - b).norm() - length * length;
    long double error_scale = scale * ((a - b).magnitude() + length);
    return point_detail::product_sign<decltype(excess)>(excess, error_scale, {a.x, a.y, b.x, b.y, ra, rb});
  };
  int outer = compare_gap(ra + rb), inner = compare_gap(ra < rb ? rb - ra : ra - rb);
  if (inner == 0 && geometry_sign(ra - rb, scale) == 0) return -1;
  return outer >= 0 ? 3 + outer : 1 + inner;
}

// Real radii are not cut down to the type of integer centres.
template <class T, class A, class B,
          class = std::enable_if_t<std::is_integral_v<T> && std::is_floating_point_v<std::common_type_t<A, B>>>>
int circle_relation(Point2D<T> a, A ra, Point2D<T> b, B rb) {
  return circle_relation(a.real(), ra, b.real(), rb);
}

inline std::vector<RealPoint> circle_line_intersections(Circle2D circle, RealPoint a, RealPoint b) {
  RealPoint foot = line_projection(circle.center, a, b);
  long double gap = distance_to_line(circle.center, a, b);
  int side = geometry_sign(gap - circle.radius, circle.magnitude() + a.magnitude() + b.magnitude());
  if (side > 0) return {};
  if (side == 0) return {foot};
  RealPoint half_chord = (b - a).unit() * std::sqrt((circle.radius - gap) * (circle.radius + gap));
  return {foot - half_chord, foot + half_chord};
}

namespace circle_detail {
// For circles that meet: how far their common chord is from c's centre towards d's, and half its length.
inline std::pair<long double, long double> chord(Circle2D c, Circle2D d) {
  long double gap = (d.center - c.center).length(), sum = c.radius + d.radius, excess = c.radius - d.radius;
  long double heron = (sum + gap) * (sum - gap) * (gap + excess) * (gap - excess);
  return {(gap + sum * excess / gap) / 2, std::sqrt(std::max(heron, 0.0L)) / (2 * gap)};
}
}  // namespace circle_detail

inline std::vector<RealPoint> circle_intersections(Circle2D c, Circle2D d) {
  long double gap = (d.center - c.center).length(), scale = c.magnitude() + d.magnitude();
  int outer = geometry_sign(c.radius + d.radius - gap, scale);
  int inner = geometry_sign(gap - std::abs(c.radius - d.radius), scale);
  if (geometry_sign(gap, scale) == 0 || outer < 0 || inner < 0) return {};
  auto [along, across] = circle_detail::chord(c, d);
  RealPoint axis = (d.center - c.center).unit(), foot = c.center + axis * along;
  if (outer == 0 || inner == 0) return {foot};
  return {foot - axis.perpendicular() * across, foot + axis.perpendicular() * across};
}

inline std::vector<std::pair<RealPoint, RealPoint>> circle_tangents(Circle2D c, Circle2D d) {
  std::vector<std::pair<RealPoint, RealPoint>> tangents;
  RealPoint axis = d.center - c.center;
  long double scale = c.magnitude() + d.magnitude();
  for (long double signed_radius : {d.radius, -d.radius}) {
    long double along = c.radius - signed_radius;
    int room = geometry_sign(axis.length() - std::abs(along), scale);
    if (room < 0 || geometry_sign(axis.length(), scale) == 0) break;
    long double across = room ? std::sqrt(axis.norm() - along * along) : 0;
    for (int side = -1; side <= room; side += 2) {
      RealPoint normal = (axis * along + axis.perpendicular() * (across * side)) / axis.norm();
      tangents.emplace_back(c.center + normal * c.radius, d.center + normal * signed_radius);
    }
    if (c.radius == 0 || d.radius == 0) break;  // The inner tangents are the outer ones.
  }
  return tangents;
}

inline long double circle_overlap_area(Circle2D c, Circle2D d) {
  long double gap = (d.center - c.center).length(), smaller = std::min(c.radius, d.radius);
  if (gap >= c.radius + d.radius) return 0;
  if (gap <= std::abs(c.radius - d.radius)) return std::acos(-1.0L) * smaller * smaller;
  auto cap = [](Circle2D own, Circle2D other) {
    auto [along, across] = circle_detail::chord(own, other);
    return own.radius * own.radius * std::atan2(across, along) - along * across;
  };
  return cap(c, d) + cap(d, c);
}

template <class T> Circle2D circumcircle(Point2D<T> a, Point2D<T> b, Point2D<T> c) {
  Point2D<T> u = b - a, v = c - a;
  assert(u.cross(v) != 0);
  RealPoint offset = (v.real() * u.norm() - u.real() * v.norm()).perpendicular() / (-2.0L * u.cross(v));
  return {a.real() + offset, offset.length()};
}

template <class T> int in_circumcircle(Point2D<T> p, Point2D<T> a, Point2D<T> b, Point2D<T> c) {
  int turn = turn_direction(a, b, c);
  assert(turn != 0);
  if constexpr (std::is_floating_point_v<T>) {
    Circle2D circle = circumcircle(a, b, c);
    return geometry_sign(T(circle.radius - (p.real() - circle.center).length()), circle.magnitude());
  } else {
    Point2D<T> u = a - p, v = b - p, w = c - p;
    auto determinant = [&](auto one) {
      return one * u.norm() * v.cross(w) + one * v.norm() * w.cross(u) + one * w.norm() * u.cross(v);
    };
    // Where the rounded value is small, the true one fits in 64 bits, so wrapping around does no harm.
    long double rounded = determinant(1.0L);
    return turn * (std::abs(rounded) > 4e18 ? geometry_sign(rounded) : geometry_sign((int64_t)determinant(1ULL)));
  }
}
