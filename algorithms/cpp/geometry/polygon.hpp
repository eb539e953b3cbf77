// Area, centre of mass, point location and cutting of a simple polygon.
// Also: polygon_area, point_in_polygon, inside_polygon, polygon_center, polygon_cut, shoelace, is_convex
// Complexity: O(n)
//
// polygon_double_area(polygon): twice the area, exact on integers; negative if the vertices run clockwise.
// polygon_centroid(polygon): the centre of mass as a RealPoint. The area must not be zero.
// point_in_polygon(p, polygon): 1 inside, 0 on the boundary, -1 outside. Exact on integers.
// polygon_is_convex(polygon): whether it never turns both ways. No vertex may repeat.
// polygon_cut(polygon, a, b): the RealPoints around the part on or left of the line from a to b. If that falls
//   into pieces, edges along the line join them, and the area is still right.
//
// Example:
//   std::vector<IntPoint> triangle = {{0, 0}, {4, 0}, {0, 4}};
//   assert(polygon_double_area(triangle) == 16 && point_in_polygon({2, 2}, triangle) == 0);
//   assert(polygon_double_area(polygon_cut(triangle, {0, 2}, {1, 2})) == 4);
#pragma once
#include <cassert>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "point.hpp"
#include "segment.hpp"

template <class T> auto polygon_double_area(const std::vector<Point2D<T>>& polygon) {
  using Product = typename Point2D<T>::Product;
  // A spiral's partial sums can overflow although its area fits, so they wrap around.
  std::conditional_t<std::is_same_v<Product, long long>, uint64_t, Product> sum = 0;
  for (int i = 2; i < (int)polygon.size(); ++i) sum += (polygon[i - 1] - polygon[0]).cross(polygon[i] - polygon[0]);
  return Product(sum);
}

template <class T> RealPoint polygon_centroid(const std::vector<Point2D<T>>& polygon) {
  long double double_area = polygon_double_area(polygon);
  assert(double_area != 0);
  RealPoint moment;
  for (int i = 2; i < (int)polygon.size(); ++i) {
    Point2D<T> a = polygon[i - 1] - polygon[0], b = polygon[i] - polygon[0];
    moment += (a.real() + b.real()) * a.cross(b);
  }
  return polygon[0].real() + moment / (3 * double_area);
}

template <class T> int point_in_polygon(Point2D<T> p, const std::vector<Point2D<T>>& polygon) {
  bool inside = false;
  for (int n = polygon.size(), i = 0, before = n - 1; i < n; before = i++) {
    Point2D<T> a = polygon[before], b = polygon[i];
    if (on_segment(p, a, b)) return 0;
    if ((a.y > p.y) != (b.y > p.y)) inside ^= ((b - a).cross(p - a) > 0) == (b.y > p.y);
  }
  return inside ? 1 : -1;
}

template <class P, class T> int point_in_polygon(Point2D<P> p, const std::vector<Point2D<T>>& polygon) {
  return point_in_polygon(p.real(), std::vector<RealPoint>(polygon.begin(), polygon.end()));
}

template <class T> bool polygon_is_convex(const std::vector<Point2D<T>>& polygon) {
  bool left = false, right = false;
  for (int n = polygon.size(), i = 0; i < n; ++i) {
    int turn = turn_direction(polygon[i], polygon[(i + 1) % n], polygon[(i + 2) % n]);
    left |= turn > 0, right |= turn < 0;
  }
  return !(left && right);
}

template <class T>
std::vector<RealPoint> polygon_cut(const std::vector<Point2D<T>>& polygon, Point2D<T> a, Point2D<T> b) {
  assert(a != b);
  std::vector<RealPoint> kept;
  for (int n = polygon.size(), i = 0; i < n; ++i) {
    Point2D<T> p = polygon[i], q = polygon[(i + 1) % n];
    int side = turn_direction(a, b, p);
    if (side >= 0) kept.push_back(p.real());
    if (side * turn_direction(a, b, q) < 0) kept.push_back(segment_detail::meeting(p, q, a, b));
  }
  return kept;
}
