// Intersections, projections and distances of segments and lines.
// Also: segment_intersection, line_intersection, segment_distance, line_distance, on_segment, projection
// Complexity: O(1)
//
// on_segment(p, a, b): whether p lies on the segment ab. A segment includes its ends, and may be one point; a
//   line needs a != b. On integers, every decision here is exact.
// segments_intersect(a, b, c, d): whether ab and cd share a point.
// segments_cross(a, b, c, d): whether they share exactly one point, and it is no end of either.
// segment_intersection(a, b, c, d): no RealPoint, the one shared, or the two ends of the overlap.
// line_intersection(a, b, c, d): the RealPoint on both lines, or nullopt if they are parallel or the same.
// line_projection(p, a, b): the RealPoint of the line ab nearest to p.
// line_reflection(p, a, b): the mirror image of p in that line.
// distance_to_line(p, a, b): as long double, like all distances.
// distance_to_segment(p, a, b): from p to the nearest point of ab.
// segment_distance(a, b, c, d): between the nearest points of ab and cd.
//
// Example:
//   IntPoint a{0, 0}, b{4, 4}, c{0, 4}, d{4, 0};
//   assert(segments_cross(a, b, c, d) && line_intersection(a, b, c, d)->x == 2);
//   assert(distance_to_segment({7, 8}, a, b) == 5);
#pragma once
#include <algorithm>
#include <cassert>
#include <cmath>
#include <optional>
#include <type_traits>
#include <vector>

#include "point.hpp"

template <class T> bool on_segment(Point2D<T> p, Point2D<T> a, Point2D<T> b) {
  return turn_direction(a, b, p) == 0 && dot_sign(p, a, p, b) <= 0;
}

template <class P, class T> bool on_segment(Point2D<P> p, Point2D<T> a, Point2D<T> b) {
  return on_segment(p.real(), a.real(), b.real());
}

template <class T> bool segments_cross(Point2D<T> a, Point2D<T> b, Point2D<T> c, Point2D<T> d) {
  return turn_direction(a, b, c) * turn_direction(a, b, d) < 0 && turn_direction(c, d, a) * turn_direction(c, d, b) < 0;
}

template <class T> bool segments_intersect(Point2D<T> a, Point2D<T> b, Point2D<T> c, Point2D<T> d) {
  return segments_cross(a, b, c, d) || on_segment(a, c, d) || on_segment(b, c, d) || on_segment(c, a, b) ||
         on_segment(d, a, b);
}

namespace segment_detail {
// Where two lines that are not parallel meet. Starting from the smaller coordinates keeps the rounding error small.
template <class T> RealPoint meeting(Point2D<T> a, Point2D<T> b, Point2D<T> c, Point2D<T> d) {
  if (a.magnitude() + b.magnitude() > c.magnitude() + d.magnitude()) return meeting(c, d, a, b);
  if constexpr (std::is_floating_point_v<T> && !std::is_same_v<T, long double>)
    return meeting(a.real(), b.real(), c.real(), d.real());
  return a.real() + (b - a).real() * (c - a).cross(d - c) / (b - a).cross(d - c);
}
}  // namespace segment_detail

template <class T> std::optional<RealPoint> line_intersection(Point2D<T> a, Point2D<T> b, Point2D<T> c, Point2D<T> d) {
  assert(a != b && c != d);
  if (cross_sign(a, b, c, d) == 0) return std::nullopt;
  return segment_detail::meeting(a, b, c, d);
}

template <class T> std::vector<RealPoint> segment_intersection(Point2D<T> a, Point2D<T> b, Point2D<T> c, Point2D<T> d) {
  if (segments_cross(a, b, c, d)) return {segment_detail::meeting(a, b, c, d)};
  std::vector<RealPoint> shared;
  long double scale = std::max({a.magnitude(), b.magnitude(), c.magnitude(), d.magnitude()});
  for (Point2D<T> end : {a, b, c, d}) {
    auto same = [&](RealPoint p) { return geometry_sign((p - end.real()).length(), scale) == 0; };
    if (on_segment(end, a, b) && on_segment(end, c, d) && std::none_of(shared.begin(), shared.end(), same))
      shared.push_back(end.real());
  }
  return shared;
}

template <class T> RealPoint line_projection(Point2D<T> p, Point2D<T> a, Point2D<T> b) {
  assert(a != b);
  RealPoint along = b.real() - a.real();
  return a.real() + along * along.dot(p.real() - a.real()) / along.norm();
}

template <class T> RealPoint line_reflection(Point2D<T> p, Point2D<T> a, Point2D<T> b) {
  return line_projection(p, a, b) * 2 - p.real();
}

template <class T> long double distance_to_line(Point2D<T> p, Point2D<T> a, Point2D<T> b) {
  assert(a != b);
  return std::abs((b - a).cross(p - a) / (b - a).length());
}

template <class T> long double distance_to_segment(Point2D<T> p, Point2D<T> a, Point2D<T> b) {
  if ((p - a).dot(b - a) <= 0) return (p - a).length();
  if ((p - b).dot(a - b) <= 0) return (p - b).length();
  return distance_to_line(p, a, b);
}

template <class T> long double segment_distance(Point2D<T> a, Point2D<T> b, Point2D<T> c, Point2D<T> d) {
  if (segments_cross(a, b, c, d)) return 0;
  return std::min({distance_to_segment(a, c, d), distance_to_segment(b, c, d), distance_to_segment(c, a, b),
                   distance_to_segment(d, a, b)});
}
