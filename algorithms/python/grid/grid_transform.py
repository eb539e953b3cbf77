# Rotates, transposes, mirrors or trims a rectangular grid.
# Also: rotate, rotate90, transpose, flip, mirror, trim_grid, bounding_box
# Complexity: O(rows * columns)
#
# grid_transposed(grid): rows become columns. A grid is a list of strings or of lists, and is not changed.
# grid_rotated(grid, turns=1): turned clockwise by that many right angles; counterclockwise if negative.
# grid_mirrored(grid): left and right change places.
# grid_trimmed(grid, blank): the smallest rectangle that holds every cell that is not blank.
#
# Example:
#   assert grid_rotated(["ab.", "cd."]) == ["ca", "db", ".."]
#   assert grid_trimmed(["ab.", "cd."], ".") == ["ab", "cd"]
from collections.abc import Sequence
from typing import Any


def grid_transposed(grid: Sequence[Any]) -> list[Any]:
    assert all(len(row) == len(grid[0]) for row in grid)
    return ["".join(column) if isinstance(grid[0], str) else list(column) for column in zip(*grid)]


def grid_mirrored(grid: Sequence[Any]) -> list[Any]:
    return [row[::-1] for row in grid]


def grid_rotated(grid: Sequence[Any], turns: int = 1) -> list[Any]:
    result = [row[:] for row in grid]
    for _ in range(turns % 4):
        result = grid_transposed(result[::-1])
    return result


def grid_trimmed(grid: Sequence[Any], blank: Any) -> list[Any]:
    result = list(grid)
    for _ in range(4):
        while result and all(item == blank for item in result[-1]):
            result.pop()
        result = grid_rotated(result)
    return result
