# The fewest steps to every cell of a grid with walls, and a shortest path.
# Also: maze, grid_shortest_path, grid_distance, multi_source_grid_bfs
# Complexity: O(rows * columns * moves)
#
# grid_bfs(grid, start, wall="#", moves=grid_side_moves): the steps from the cell start = (row, column) to each
#   cell, or -1. wall is the value of the cells that cannot be entered, or a predicate on a value.
# grid_bfs_from_all(grid, starts, wall="#", moves=grid_side_moves): the steps from the nearest of the starts.
# grid_path(steps, goal, moves=grid_side_moves): the cells of a shortest way from a start to the goal, both
#   included; none if there is no way.
#
# Example:
#   steps = grid_bfs(["S#.", "..."], (0, 0))
#   assert steps == [[0, -1, 4], [1, 2, 3]] and len(grid_path(steps, (0, 2))) == 5
from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any

from grid_moves import grid_matches, grid_neighbors, grid_side_moves


def grid_bfs_from_all(
    grid: Sequence[Sequence[Any]],
    starts: Iterable[Sequence[int]],
    wall: Any = "#",
    moves: Sequence[Sequence[int]] = grid_side_moves,
) -> list[list[int]]:
    blocked = grid_matches(grid, wall)
    steps = [[-1] * len(line) for line in grid]
    queue = deque(starts)
    for y, x in queue:
        assert y >= 0 and x >= 0
        steps[y][x] = 0
    while queue:
        y, x = queue.popleft()
        for dy, dx in moves:
            v, u = y + dy, x + dx
            if 0 <= v < len(steps) and 0 <= u < len(steps[v]) and steps[v][u] < 0 and not blocked[v][u]:
                steps[v][u] = steps[y][x] + 1
                queue.append((v, u))
    return steps


def grid_bfs(
    grid: Sequence[Sequence[Any]],
    start: Sequence[int],
    wall: Any = "#",
    moves: Sequence[Sequence[int]] = grid_side_moves,
) -> list[list[int]]:
    return grid_bfs_from_all(grid, [start], wall, moves)


def grid_path(
    steps: Sequence[Sequence[int]], goal: Sequence[int], moves: Sequence[Sequence[int]] = grid_side_moves
) -> list[tuple[int, int]]:
    back = [(-dy, -dx) for dy, dx in moves]
    path = [(goal[0], goal[1])] * (steps[goal[0]][goal[1]] + 1)
    for i in range(len(path) - 2, -1, -1):
        path[i] = next((y, x) for y, x in grid_neighbors(steps, path[i + 1], back) if steps[y][x] == i)
    return path
