import random

from difference_array_2d import DifferenceArray2d


def test_against_a_grid():
    for _ in range(40):
        rows, columns = random.choices(range(6), k=2)
        grid, model = DifferenceArray2d(rows, columns), [[0] * columns for _ in range(rows)]
        for x in random.choices(range(-9, 9), k=10):
            top, bottom = sorted(random.choices(range(rows + 1), k=2))
            left, right = sorted(random.choices(range(columns + 1), k=2))
            grid.add(top, left, bottom, right, x)
            for row in model[top:bottom]:
                row[left:right] = [old + x for old in row[left:right]]
            assert grid.values() == model
