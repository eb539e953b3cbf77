# For every cell of a grid, the least of height[p] plus the Chebyshev distance to p.
# Also: chebyshev_distance, king_distance, nearest_cell, chamfer
# Complexity: O(rows * columns)
# Rare: yes
#
# distance_transform(height, diagonal=True): that grid. Without diagonal steps the distance is Manhattan.
#   A cell that is no source may hold any large value.
#
# Example:
#   assert distance_transform([[0, 9, 9], [9, 9, 1]]) == [[0, 1, 2], [1, 1, 1]]
from collections.abc import Sequence


def distance_transform(height: Sequence[Sequence[int]], diagonal: bool = True) -> list[list[int]]:
    assert len(set(map(len, height))) <= 1
    grid = [list(row) for row in height]
    # A shortest path can make its downward and rightward steps first, so one sweep each way is enough.
    for _ in range(2):
        for y, row in enumerate(grid):
            above = grid[y - 1] if y else row
            if diagonal:
                above = list(map(min, above, above[1:] + above[-1:], above[:1] + above))
            for x, nearest in enumerate(above):
                if x and row[x - 1] < nearest:
                    nearest = row[x - 1]
                if nearest + 1 < row[x]:
                    row[x] = nearest + 1
        grid = [row[::-1] for row in reversed(grid)]
    return grid
