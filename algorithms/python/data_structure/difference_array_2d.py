# Many additions to rectangles, after which the whole grid is read once (the imos method).
# Also: imos_2d, imos2d, diff_array_2d
# Complexity: O(1) per addition, O(rows * columns) to read
#
# DifferenceArray2d(rows, columns): a grid of zeros.
#   add(top, left, bottom, right, x=1): adds x to the rows [top, bottom) of the columns [left, right).
#   values(): the grid, as a list of rows.
#
# Example:
#   cover = DifferenceArray2d(2, 3)
#   cover.add(0, 0, 2, 2)
#   cover.add(1, 1, 2, 3, 10)
#   assert cover.values() == [[1, 1, 0], [1, 11, 10]]


class DifferenceArray2d:
    def __init__(self, rows: int, columns: int) -> None:
        self.steps = [[0] * (columns + 1) for _ in range(rows + 1)]

    def add(self, top: int, left: int, bottom: int, right: int, x: int = 1) -> None:
        upper, lower = self.steps[top], self.steps[bottom]
        assert 0 <= top <= bottom and 0 <= left <= right < len(upper)
        upper[left] += x
        upper[right] -= x
        lower[left] -= x
        lower[right] += x

    def values(self) -> list[list[int]]:
        grid, row = [], [0] * (len(self.steps[0]) - 1)
        for steps in self.steps[:-1]:
            row, in_row = row[:], 0
            for j in range(len(row)):
                in_row += steps[j]
                row[j] += in_row
            grid.append(row)
        return grid
