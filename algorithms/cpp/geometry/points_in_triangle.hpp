// Counts the given points inside any triangle whose corners come from a fixed set.
// Also: count_points_in_triangle, points_under_segment, empty_triangles
// Complexity: O(n^2 m) to build for n corners and m points, O(1) per count
// Rare: yes
//
// PointsInTriangle(corners, points): both have integer coordinates, and may repeat or line up.
//   count(a, b, c): the points strictly inside the triangle of the corners with these indices.
//
// Example:
//   std::vector<IntPoint> corners = {{0, 0}, {4, 0}, {0, 4}}, points = {{1, 1}, {2, 2}};
//   assert(PointsInTriangle(corners, points).count(0, 1, 2) == 1);
#pragma once
#include <algorithm>
#include <utility>
#include <vector>

#include "point.hpp"

// Ordering points by x and then by y tilts the plane a little, so that no segment is vertical.
template <class T> class PointsInTriangle {
 public:
  PointsInTriangle(const std::vector<Point2D<T>>& corners, const std::vector<Point2D<T>>& points) : corner(corners) {
    int n = (int)corner.size();
    below = on = std::vector<std::vector<int>>(n, std::vector<int>(n));
    for (int i = 0; i < n; ++i) {
      on[i][i] = (int)std::count(points.begin(), points.end(), corner[i]);
      for (Point2D<T> p : points) {
        if (!(corner[i] < p)) continue;
        for (int j = 0; j < n; ++j) {
          if (!(p < corner[j])) continue;
          int side = turn_direction(corner[i], corner[j], p);
          below[i][j] += side < 0;
          on[i][j] += side == 0;
        }
      }
    }
  }

  int count(int a, int b, int c) const {
    if (corner[b] < corner[a]) std::swap(a, b);
    if (corner[c] < corner[b]) std::swap(b, c);
    if (corner[b] < corner[a]) std::swap(a, b);
    int side = turn_direction(corner[a], corner[c], corner[b]);
    if (side == 0) return 0;
    if (side > 0) return below[a][b] + below[b][c] - below[a][c] - on[a][c];
    return below[a][c] - below[a][b] - below[b][c] - on[a][b] - on[b][b] - on[b][c];
  }

 private:
  std::vector<Point2D<T>> corner;
  std::vector<std::vector<int>> below, on;  // of the points strictly between two corners; on[i][i] is at corner i
};
