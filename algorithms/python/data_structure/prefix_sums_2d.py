# Sums over rectangles of a fixed grid.
# Also: cumulative_sum_2d, cumsum2d, submatrix, prefix_sum_2d, grid_sum, summed_area_table
# Complexity: O(rows * columns) to build, O(1) per query
#
# PrefixSums2d(grid): for a list of equally long rows of numbers.
#   sum(top, left, bottom, right): the sum over the rows [top, bottom) and the columns [left, right).
#
# Example:
#   assert PrefixSums2d([[1, 2, 3], [4, 5, 6]]).sum(0, 1, 2, 3) == 16
from collections.abc import Sequence


class PrefixSums2d:
    def __init__(self, grid: Sequence[Sequence[int]]) -> None:
        columns = len(grid[0]) if len(grid) else 0
        self.table = [[0] * (columns + 1)]
        for row in grid:
            assert len(row) == columns
            sums, in_row = self.table[-1][:], 0
            for j, x in enumerate(row, 1):
                in_row += x
                sums[j] += in_row
            self.table.append(sums)

    def sum(self, top: int, left: int, bottom: int, right: int) -> int:
        assert 0 <= top <= bottom and 0 <= left <= right
        upper, lower = self.table[top], self.table[bottom]
        return lower[right] - lower[left] - upper[right] + upper[left]
