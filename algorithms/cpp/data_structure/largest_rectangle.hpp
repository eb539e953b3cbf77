// The largest rectangle under a histogram, or among the free cells of a grid.
// Also: histogram, largest_rectangle_in_histogram, maximal_rectangle
// Complexity: O(n), or O(rows * columns)
//
// largest_rectangle(heights): the largest area under bars of width 1, in 64 bits. No height is negative.
// largest_grid_rectangle(grid, free): the most cells in a rectangle whose cells all equal `free`.
//
// Example:
//   assert(largest_rectangle(std::vector<int>{2, 1, 5, 6, 2, 3}) == 10);
//   assert(largest_grid_rectangle(std::vector<std::string>{"#..", "..."}, '.') == 4);
#pragma once
#include <algorithm>
#include <cassert>
#include <vector>

#include "nearest_smaller.hpp"
#include "sum_type.hpp"

template <class T> SumType<T> largest_rectangle(const std::vector<T>& heights) {
  std::vector<int> left = previous_smaller(heights), right = next_smaller(heights);
  SumType<T> best = 0;
  for (int i = 0; i < (int)heights.size(); ++i)
    best = std::max<SumType<T>>(best, SumType<T>(heights[i]) * (right[i] - left[i] - 1));
  return best;
}

template <class Row, class Cell> long long largest_grid_rectangle(const std::vector<Row>& grid, const Cell& free) {
  std::vector<int> heights(grid.empty() ? 0 : grid[0].size());
  long long best = 0;
  for (const Row& row : grid) {
    assert(row.size() == heights.size());
    for (int j = 0; j < (int)heights.size(); ++j) heights[j] = row[j] == free ? heights[j] + 1 : 0;
    best = std::max(best, largest_rectangle(heights));
  }
  return best;
}
