// Sums over rectangles of a fixed grid.
// Also: cumulative_sum_2d, cumsum2d, submatrix, prefix_sum_2d, grid_sum, summed_area_table
// Complexity: O(rows * columns) to build, O(1) per query
//
// PrefixSums2d<T>(grid): for a vector of equally long rows of numbers, summed as T. By default that is
//   the cells' type, and at least long long.
//   sum(top, left, bottom, right): the sum over the rows [top, bottom) and the columns [left, right).
//
// Example:
//   PrefixSums2d sums(std::vector<std::vector<int>>{{1, 2, 3}, {4, 5, 6}});
//   assert(sums.sum(0, 1, 2, 3) == 16);
#pragma once
#include <cassert>
#include <vector>

template <class T = long long> class PrefixSums2d {
 public:
  template <class Row> explicit PrefixSums2d(const std::vector<Row>& grid)
      : rows((int)grid.size()), columns(rows ? (int)grid[0].size() : 0), table((rows + 1) * (columns + 1)) {
    for (int i = 0; i < rows; ++i) {
      assert((int)grid[i].size() == columns);
      T in_row = T();
      for (int j = 0; j < columns; ++j) table[at(i + 1, j + 1)] = table[at(i, j + 1)] + (in_row += T(grid[i][j]));
    }
  }

  T sum(int top, int left, int bottom, int right) const {
    assert(0 <= top && top <= bottom && bottom <= rows && 0 <= left && left <= right && right <= columns);
    return (table[at(bottom, right)] - table[at(top, right)]) - (table[at(bottom, left)] - table[at(top, left)]);
  }

 private:
  int rows, columns;
  std::vector<T> table;

  int at(int i, int j) const { return i * (columns + 1) + j; }
};

template <class Row> PrefixSums2d(std::vector<Row> grid) -> PrefixSums2d<decltype(grid[0][0] + 0LL)>;
