# The connected areas of a grid: of open cells, or of equal cells.
# Also: flood_fill, islands, grid_regions, grid_dfs, paint_bucket
# Complexity: O(rows * columns * moves)
#
# grid_components(grid, wall="#", moves=grid_side_moves): joins neighbours that are no walls. wall is a value,
#   or a predicate on a value. Each move must have its opposite among the moves.
# grid_regions(grid, moves=grid_side_moves): joins neighbours that hold the same value.
# GridAreas: what both return. Areas are numbered by their first cells, row by row.
#   count: how many there are.
#   id[row][column]: the area of a cell; -1 for a wall.
#   sizes[k]: the number of cells of area k.
#
# Example:
#   grid = ["..#", "##."]
#   assert grid_components(grid).sizes == [2, 1] and grid_regions(grid).count == 4
from collections.abc import Sequence
from typing import Any

from grid_moves import grid_matches, grid_side_moves


class GridAreas:
    def __init__(self, grid: Sequence[Sequence[Any]], moves: Sequence[Sequence[int]], skip_true: bool) -> None:
        self.id = area = [[-1] * len(line) for line in grid]
        self.sizes: list[int] = []
        for row, line in enumerate(grid):
            for column, value in enumerate(line):
                if area[row][column] >= 0 or (skip_true and value):
                    continue
                area[row][column] = len(self.sizes)
                stack, size = [(row, column)], 0
                while stack:
                    y, x = stack.pop()
                    size += 1
                    for dy, dx in moves:
                        v, u = y + dy, x + dx
                        if 0 <= v < len(area) and 0 <= u < len(area[v]) and area[v][u] < 0 and grid[v][u] == value:
                            area[v][u] = len(self.sizes)
                            stack.append((v, u))
                self.sizes.append(size)
        self.count = len(self.sizes)


def grid_components(
    grid: Sequence[Sequence[Any]], wall: Any = "#", moves: Sequence[Sequence[int]] = grid_side_moves
) -> GridAreas:
    return GridAreas(grid_matches(grid, wall), moves, skip_true=True)


def grid_regions(grid: Sequence[Sequence[Any]], moves: Sequence[Sequence[int]] = grid_side_moves) -> GridAreas:
    return GridAreas(grid, moves, skip_true=False)
