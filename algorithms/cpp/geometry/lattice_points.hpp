// Counts the integer points on a segment, and on or inside a polygon (Pick's theorem).
// Also: pick, picks_theorem, integer_points
// Complexity: O(n log C) for coordinates up to C
//
// lattice_points_on_segment(a, b): ends included. All points here have integer coordinates.
// lattice_points_on_boundary(polygon), lattice_points_inside(polygon): on the edges of a simple polygon, and
//   strictly inside it. Its area is not zero.
//
// Example:
//   std::vector<IntPoint> triangle = {{0, 0}, {4, 0}, {0, 4}};
//   assert(lattice_points_on_boundary(triangle) == 12 && lattice_points_inside(triangle) == 3);
#pragma once
#include <cassert>
#include <cstdlib>
#include <numeric>
#include <vector>

#include "point.hpp"
#include "polygon.hpp"

template <class T> long long lattice_points_on_segment(Point2D<T> a, Point2D<T> b) {
  return std::gcd(0LL + a.x - b.x, 0LL + a.y - b.y) + 1;
}

template <class T> long long lattice_points_on_boundary(const std::vector<Point2D<T>>& polygon) {
  long long count = 0;
  for (int n = (int)polygon.size(), i = 0; i < n; ++i)
    count += lattice_points_on_segment(polygon[i], polygon[(i + 1) % n]) - 1;
  return count;
}

template <class T> long long lattice_points_inside(const std::vector<Point2D<T>>& polygon) {
  long long double_area = std::abs(polygon_double_area(polygon));
  assert(double_area != 0);
  return (double_area - lattice_points_on_boundary(polygon)) / 2 + 1;
}
