import random

from fenwick_2d import Fenwick2d


def test_against_a_grid():
    for _ in range(40):
        rows, columns = random.choices(range(10), k=2)
        sums, grid = Fenwick2d(rows, columns), [[0] * columns for _ in range(rows)]
        for x in random.choices(range(-9, 9), k=30):
            top, bottom = sorted(random.choices(range(rows + 1), k=2))
            left, right = sorted(random.choices(range(columns + 1), k=2))
            if top < rows and left < columns:
                sums.add(top, left, x)
                grid[top][left] += x
            assert sums.sum(top, left, bottom, right) == sum(sum(row[left:right]) for row in grid[top:bottom])
