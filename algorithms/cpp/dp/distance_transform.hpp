// For every cell of a grid, the least of height[p] plus the Chebyshev distance to p.
// Also: chebyshev_distance, king_distance, nearest_cell, chamfer
// Complexity: O(rows * columns)
// Rare: yes
//
// distance_transform(height, diagonal = true): that grid. Without diagonal steps the distance is Manhattan.
//   A cell that is no source may hold any large value, even its type's largest.
//
// Example:
//   std::vector<std::vector<int>> height = {{0, 9, 9}, {9, 9, 1}};
//   assert(distance_transform(height) == std::vector<std::vector<int>>({{0, 1, 2}, {1, 1, 1}}));
#pragma once
#include <algorithm>
#include <cassert>
#include <vector>

template <class T = int>
std::vector<std::vector<T>> distance_transform(std::vector<std::vector<T>> height, bool diagonal = true) {
  // A shortest path can make its downward and rightward steps first, so one sweep each way is enough.
  for (int sweep = 0; sweep < 2; ++sweep) {
    for (std::size_t y = 0; y < height.size(); ++y) {
      std::size_t width = height[y].size();
      assert(width == height[0].size());
      for (std::size_t x = 0; x < width; ++x) {
        T nearest = height[y][x];
        if (x) nearest = std::min(nearest, height[y][x - 1]);
        if (y) nearest = std::min(nearest, height[y - 1][x]);
        if (diagonal && y && x) nearest = std::min(nearest, height[y - 1][x - 1]);
        if (diagonal && y && x + 1 < width) nearest = std::min(nearest, height[y - 1][x + 1]);
        if (nearest < height[y][x]) height[y][x] = std::min<T>(height[y][x], nearest + 1);
      }
    }
    std::reverse(height.begin(), height.end());
    for (auto& row : height) std::reverse(row.begin(), row.end());
  }
  return height;
}
