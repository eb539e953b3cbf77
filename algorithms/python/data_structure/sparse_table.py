# Range minimum, maximum, gcd, and, or: any idempotent operation on a fixed array, in O(1).
# Also: rmq, static_rmq, range_minimum_query
# Complexity: O(n log n) time and memory to build, O(1) per query
#
# SparseTable(values, op): op is associative and op(x, x) == x, so not a sum or xor. By default it is the minimum.
#   prod(l, r): op over [l, r), which is not empty.
#
# Example:
#   assert SparseTable([12, 18, 8, 4]).prod(0, 3) == 8
#   assert SparseTable([12, 18, 8, 4], max).prod(2, 4) == 8
from collections.abc import Callable, Iterable
from typing import Any


class SparseTable:
    def __init__(self, values: Iterable[Any], op: Callable[[Any, Any], Any] = lambda a, b: b if b < a else a) -> None:
        self.op = op
        row, half = list(values), 1
        for x in row:
            assert not isinstance(x, int) or op(op(x, x), x) == op(x, x), "op must be idempotent"
        self.n, self.rows = len(row), [row]  # rows[k][i] is op over [i, i + 2^k).
        while half < len(row):
            below, row = row, row[half:]
            for i, x in enumerate(row):
                row[i] = op(below[i], x)
            self.rows.append(row)
            half *= 2

    def prod(self, l: int, r: int) -> Any:
        assert 0 <= l < r <= self.n
        level = (r - l).bit_length() - 1
        row = self.rows[level]
        return self.op(row[l], row[r - (1 << level)])
