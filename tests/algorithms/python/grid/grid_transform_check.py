import random

from grid_transform import grid_mirrored, grid_rotated, grid_transposed, grid_trimmed


def test_against_indices():
    for _ in range(100):
        height, width = random.randint(1, 4), random.randint(1, 4)
        grid = [random.choices([0, 0, 0, 1, 2], k=width) for _ in range(height)]
        cells = [(y, x) for y in range(height) for x in range(width)]
        for y, x in cells:
            assert grid[y][x] == grid_transposed(grid)[x][y] == grid_mirrored(grid)[y][~x]
            assert grid[y][x] == grid_rotated(grid, 5)[x][~y] == grid_rotated(grid, -1)[~x][y]
        ys, xs = [y for y, x in cells if grid[y][x]], [x for y, x in cells if grid[y][x]]
        expected = [row[min(xs) : max(xs) + 1] for row in grid[min(ys) : max(ys) + 1]] if ys else []
        assert grid_trimmed(grid, 0) == expected
