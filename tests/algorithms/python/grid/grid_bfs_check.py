import random

from grid_bfs import grid_bfs_from_all, grid_path
from grid_moves import grid_find, grid_neighbors, grid_side_moves


def test_against_growing_level_by_level():
    for moves in [grid_side_moves, [(0, 1), (1, 0), (-2, -1)]] * 60:
        height, width = random.randint(1, 5), random.randint(1, 5)
        grid = [random.choices("#...", k=width) for _ in range(height)]
        starts = [(random.randrange(height), random.randrange(width)) for _ in range(random.randint(0, 2))]
        expected = [[0 if (y, x) in starts else -1 for x in range(width)] for y in range(height)]
        for level in range(height * width):
            for cell in grid_find(expected, level):
                for y, x in grid_neighbors(grid, cell, moves):
                    if grid[y][x] == "." and expected[y][x] < 0:
                        expected[y][x] = level + 1
        assert grid_bfs_from_all(grid, starts, moves=moves) == expected
        path = grid_path(expected, (0, 0), moves)
        assert [expected[y][x] for y, x in path] == list(range(expected[0][0] + 1))
        assert all(b in grid_neighbors(grid, a, moves) for a, b in zip(path, path[1:]))
