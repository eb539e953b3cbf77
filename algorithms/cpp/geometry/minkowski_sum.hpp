// The convex polygon of all sums of a point of one convex polygon and a point of another.
// Also: minkowski, convex_polygon_sum
// Complexity: O(n log n)
//
// minkowski_sum(a, b): the corners of the sum of the convex hulls of two sets of points, as convex_hull gives them.
//   Two hulls meet if the sum of one and the negated other contains (0, 0).
//
// Example:
//   std::vector<IntPoint> across = {{0, 0}, {2, 0}}, up = {{0, 0}, {0, 1}};
//   assert(minkowski_sum(across, up) == std::vector<IntPoint>({{0, 0}, {2, 0}, {2, 1}, {0, 1}}));
#pragma once
#include <vector>

#include "convex_hull.hpp"
#include "point.hpp"

template <class T> std::vector<Point2D<T>> minkowski_sum(std::vector<Point2D<T>> a, std::vector<Point2D<T>> b) {
  a = convex_hull(a);
  b = convex_hull(b);
  int n = (int)a.size(), m = (int)b.size();
  std::vector<Point2D<T>> sum;
  if (n == 0 || m == 0) return sum;
  // Walks along the edges of both, in the order of their angles.
  for (int i = 0, j = 0; i < n || j < m;) {
    sum.push_back(a[i % n] + b[j % m]);
    int turn = i == n ? -1 : j == m ? 1 : cross_sign(a[i], a[(i + 1) % n], b[j], b[(j + 1) % m]);
    if (turn >= 0) ++i;
    if (turn <= 0) ++j;
  }
  return sum;
}
