# Sums over rectangles of a grid whose cells change.
# Also: fenwick_tree_2d, bit_2d, bit2d
# Complexity: O(rows * columns) memory, O(log rows * log columns) per operation
#
# Fenwick2d(rows, columns): a grid of zeros.
#   add(row, column, x): adds x to a cell.
#   sum(top, left, bottom, right): the sum over the rows [top, bottom) and the columns [left, right).
#
# Example:
#   grid = Fenwick2d(3, 4)
#   grid.add(0, 1, 5)
#   grid.add(2, 3, 7)
#   assert grid.sum(0, 0, 3, 3) == 5 and grid.sum(0, 1, 3, 4) == 12
from fenwick import Fenwick


class Fenwick2d:
    def __init__(self, rows: int, columns: int) -> None:
        self.tree = [Fenwick(columns) for _ in range(rows)]

    def add(self, row: int, column: int, x: int) -> None:
        assert 0 <= row < len(self.tree)
        while row < len(self.tree):
            self.tree[row].add(column, x)
            row |= row + 1

    def sum(self, top: int, left: int, bottom: int, right: int) -> int:
        assert 0 <= top <= bottom <= len(self.tree)
        total = 0
        while bottom > top:
            total += self.tree[bottom - 1].sum(left, right)
            bottom &= bottom - 1
        while top > bottom:
            total -= self.tree[top - 1].sum(left, right)
            top &= top - 1
        return total
