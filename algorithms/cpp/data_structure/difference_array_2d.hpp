// Many additions to rectangles, after which the whole grid is read once (the imos method).
// Also: imos_2d, imos2d, diff_array_2d
// Complexity: O(1) per addition, O(rows * columns) to read
//
// DifferenceArray2d<T>(rows, columns): a grid of zeros. T is long long by default.
//   add(top, left, bottom, right, x = 1): adds x to the rows [top, bottom) of the columns [left, right).
//   values(): the grid, as a vector of rows.
//
// Example:
//   DifferenceArray2d cover(2, 3);
//   cover.add(0, 0, 2, 2), cover.add(1, 1, 2, 3, 10);
//   assert(cover.values()[1] == std::vector<long long>({1, 11, 10}));
#pragma once
#include <cassert>
#include <vector>

template <class T = long long> class DifferenceArray2d {
 public:
  DifferenceArray2d(int rows, int columns) : steps(rows + 1, std::vector<T>(columns + 1)) {}

  void add(int top, int left, int bottom, int right, T x = 1) {
    assert(0 <= top && top <= bottom && bottom < (int)steps.size());
    assert(0 <= left && left <= right && right < (int)steps[0].size());
    steps[top][left] += x;
    steps[top][right] -= x;
    steps[bottom][left] -= x;
    steps[bottom][right] += x;
  }

  std::vector<std::vector<T>> values() const {
    std::vector<std::vector<T>> grid(steps.begin(), steps.end() - 1);
    for (int i = 0; i < (int)grid.size(); ++i) {
      grid[i].pop_back();
      T in_row = T();
      for (int j = 0; j < (int)grid[i].size(); ++j) {
        in_row += grid[i][j];
        grid[i][j] = i > 0 ? grid[i - 1][j] + in_row : in_row;
      }
    }
    return grid;
  }

 private:
  std::vector<std::vector<T>> steps;
};
