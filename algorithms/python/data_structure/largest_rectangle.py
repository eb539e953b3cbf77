# The largest rectangle under a histogram, or among the free cells of a grid.
# Also: histogram, largest_rectangle_in_histogram, maximal_rectangle
# Complexity: O(n), or O(rows * columns)
#
# largest_rectangle(heights): the largest area under bars of width 1. No height is negative.
# largest_grid_rectangle(grid, free): the most cells in a rectangle whose cells all equal `free`.
#
# Example:
#   assert largest_rectangle([2, 1, 5, 6, 2, 3]) == 10 and largest_grid_rectangle(["#..", "..."], ".") == 4
from collections.abc import Sequence

from nearest_smaller import next_smaller, previous_smaller


def largest_rectangle(heights: Sequence[int]) -> int:
    left, right = previous_smaller(heights), next_smaller(heights)
    return max([height * (right[i] - left[i] - 1) for i, height in enumerate(heights)], default=0)


def largest_grid_rectangle(grid: Sequence[Sequence[object]], free: object) -> int:
    heights, best = [0] * (len(grid[0]) if len(grid) else 0), 0
    for row in grid:
        assert len(row) == len(heights)
        heights = [heights[j] + 1 if cell == free else 0 for j, cell in enumerate(row)]
        best = max(best, largest_rectangle(heights))
    return best
