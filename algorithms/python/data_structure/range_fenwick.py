# Range additions and range sums, with two Fenwick trees.
# Also: range_add_fenwick, range_add_range_sum, range_bit, dual_fenwick, range_add_point_get
# Complexity: O(n) to build, O(log n) per operation
#
# RangeFenwick(n), RangeFenwick(values): n zeros, or the given values.
#   add(l, r, x): adds x to every item of [l, r).
#   prefix(r), sum(l, r), get(i): as in Fenwick.
#
# Example:
#   sums = RangeFenwick(5)
#   sums.add(0, 4, 2)
#   sums.add(3, 5, 10)
#   assert sums.sum(2, 5) == 24 and sums.get(3) == 12
from collections.abc import Iterable

from fenwick import Fenwick


class RangeFenwick:
    def __init__(self, values: "int | Iterable[int]") -> None:
        self.offsets = Fenwick(values)
        self.n = self.offsets.n
        self.slopes = Fenwick(self.n)

    def add(self, l: int, r: int, x: int) -> None:
        assert 0 <= l <= r <= self.n
        self._add_from(l, x)
        self._add_from(r, -x)

    def prefix(self, r: int) -> int:
        return self.slopes.prefix(r) * r + self.offsets.prefix(r)

    def sum(self, l: int, r: int) -> int:
        assert l <= r
        return self.prefix(r) - self.prefix(l)

    def get(self, i: int) -> int:
        return self.sum(i, i + 1)

    def _add_from(self, i: int, x: int) -> None:
        if i < self.n:
            self.slopes.add(i, x)
            self.offsets.add(i, -x * i)
