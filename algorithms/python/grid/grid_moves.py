# The steps from a cell to its neighbours, and the cells that hold a value.
# Also: grid_neighbors, dxdy, directions, knight_moves
# Complexity: O(1) per neighbour, O(rows * columns) to find a value
#
# grid_side_moves, grid_king_moves, grid_knight_moves: 4, 8 and 8 steps (down, right). The sides go up, right, down
#   and left.
# grid_neighbors(grid, cell, moves=grid_side_moves): those of the cell (row, column) that lie in the grid, which is a
#   list of strings or of lists.
# grid_find(grid, value): the cells that hold it, row by row.
# grid_matches(grid, value): for each cell, whether it holds the value. Here and above, a predicate does too.
#
# Example:
#   grid = ["S.", ".#"]
#   assert grid_neighbors(grid, grid_find(grid, "S")[0]) == [(0, 1), (1, 0)]
from collections.abc import Sequence
from typing import Any

grid_side_moves = ((-1, 0), (0, 1), (1, 0), (0, -1))
grid_king_moves = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))
grid_knight_moves = ((-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1))


def grid_neighbors(
    grid: Sequence[Sequence[Any]], cell: Sequence[int], moves: Sequence[Sequence[int]] = grid_side_moves
) -> list[tuple[int, int]]:
    y, x = cell
    return [(y + dy, x + dx) for dy, dx in moves if 0 <= y + dy < len(grid) and 0 <= x + dx < len(grid[y + dy])]


def grid_matches(grid: Sequence[Sequence[Any]], value: Any) -> list[list[bool]]:
    if callable(value):
        return [[bool(value(item)) for item in line] for line in grid]
    same_kind = all(isinstance(line[0], str) == isinstance(value, str) for line in grid if len(line))
    assert same_kind, "give a character for a grid of characters, and a number for a grid of numbers"
    return [[item == value for item in line] for line in grid]


def grid_find(grid: Sequence[Sequence[Any]], value: Any) -> list[tuple[int, int]]:
    return [(y, x) for y, line in enumerate(grid_matches(grid, value)) for x, found in enumerate(line) if found]
