import random
from itertools import combinations

from largest_rectangle import largest_grid_rectangle, largest_rectangle


def test_histograms():
    for n in range(25):
        heights = random.choices(range(7), k=n)
        areas = [min(heights[l:r]) * (r - l) for l, r in combinations(range(n + 1), 2)]
        assert largest_rectangle(heights) == max(areas, default=0)


def test_grids():
    for _ in range(60):
        rows, columns = random.choices(range(6), k=2)
        grid = ["".join(random.choices("..#", k=columns)) for _ in range(rows)]
        areas = [
            (bottom - top) * (right - left)
            for top, bottom in combinations(range(rows + 1), 2)
            for left, right in combinations(range(columns + 1), 2)
            if all("#" not in row[left:right] for row in grid[top:bottom])
        ]
        assert largest_grid_rectangle(grid, ".") == max(areas, default=0)
