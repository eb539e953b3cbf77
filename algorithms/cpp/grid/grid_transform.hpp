// Rotates, transposes, mirrors or trims a rectangular grid.
// Also: rotate, rotate90, transpose, flip, mirror, trim_grid, bounding_box
// Complexity: O(rows * columns)
//
// grid_transposed(grid): rows become columns. A grid is a vector of strings or of vectors, and is not changed.
// grid_rotated(grid, turns = 1): turned clockwise by that many right angles; counterclockwise if negative.
// grid_mirrored(grid): left and right change places.
// grid_trimmed(grid, blank): the smallest rectangle that holds every cell that is not blank.
//
// Example:
//   std::vector<std::string> grid = {"ab.", "cd."};
//   assert(grid_rotated(grid) == std::vector<std::string>({"ca", "db", ".."}));
//   assert(grid_trimmed(grid, '.') == std::vector<std::string>({"ab", "cd"}));
#pragma once
#include <algorithm>
#include <cassert>
#include <string>
#include <vector>

template <class Row> std::vector<Row> grid_transposed(const std::vector<Row>& grid) {
  std::vector<Row> result(grid.empty() ? 0 : grid[0].size());
  for (const Row& row : grid) {
    assert(row.size() == result.size());
    for (std::size_t column = 0; column < row.size(); ++column) result[column].push_back(row[column]);
  }
  return result;
}

template <class Row> std::vector<Row> grid_mirrored(std::vector<Row> grid) {
  for (Row& row : grid) std::reverse(row.begin(), row.end());
  return grid;
}

template <class Row> std::vector<Row> grid_rotated(std::vector<Row> grid, long long turns = 1) {
  for (turns = (turns % 4 + 4) % 4; turns > 0; --turns) grid = grid_mirrored(grid_transposed(grid));
  return grid;
}

template <class Row> std::vector<Row> grid_trimmed(std::vector<Row> grid, typename Row::value_type blank) {
  auto is_blank = [&](const Row& row) { return std::count(row.begin(), row.end(), blank) == (int)row.size(); };
  for (int side = 0; side < 4; ++side) {
    while (!grid.empty() && is_blank(grid.back())) grid.pop_back();
    grid = grid_rotated(grid);
  }
  return grid;
}
