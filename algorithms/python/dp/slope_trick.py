# A convex piecewise-linear function, kept as the points where its slope rises by 1.
# Also: slope, convex_piecewise_linear
# Complexity: O(log n) to add a term, O(1) for the rest
#
# SlopeTrick(): the function f(x) = 0.
#   minimum(): the least f(x).
#   argmin(): the first and the last x where f is least; infinite where there is no end.
#   add_constant(c): adds c.
#   add_rising(a), add_falling(a), add_abs(a): adds max(0, x - a), max(0, a - x) or |x - a|.
#   prefix_min(), suffix_min(): f(x) becomes the least f(y) with y <= x, or with y >= x.
#   shift(a): f(x) becomes f(x - a).
#   shift(a, b): f(x) becomes the least f(x - d) with a <= d <= b.
#   value(x): f(x), in O(n).
#
# Example:
#   f = SlopeTrick()  # The cheapest way to make 3, 1, 2 non-decreasing.
#   for a in 3, 1, 2:
#       f.prefix_min()
#       f.add_abs(a)
#   assert f.minimum() == 2
import heapq
from typing import Optional


class SlopeTrick:
    def __init__(self) -> None:
        self.least = self.left_shift = self.right_shift = 0
        self.left: list[int] = []  # a heap of left_shift - point, for the points left of the minimum
        self.right: list[int] = []  # a heap of point - right_shift, for the others

    def minimum(self) -> int:
        return self.least

    def argmin(self) -> tuple[float, float]:
        first = self.left_shift - self.left[0] if self.left else float("-inf")
        return first, self.right_shift + self.right[0] if self.right else float("inf")

    def add_constant(self, c: int) -> None:
        self.least += c

    def add_rising(self, a: int) -> None:
        moved = self.left_shift - heapq.heappushpop(self.left, self.left_shift - a)
        self.least += moved - a
        heapq.heappush(self.right, moved - self.right_shift)

    def add_falling(self, a: int) -> None:
        moved = self.right_shift + heapq.heappushpop(self.right, a - self.right_shift)
        self.least += a - moved
        heapq.heappush(self.left, self.left_shift - moved)

    def add_abs(self, a: int) -> None:
        self.add_rising(a)
        self.add_falling(a)

    def prefix_min(self) -> None:
        self.right.clear()

    def suffix_min(self) -> None:
        self.left.clear()

    def shift(self, a: int, b: Optional[int] = None) -> None:
        assert b is None or a <= b
        self.left_shift += a
        self.right_shift += a if b is None else b

    def value(self, x: int) -> int:
        falling = sum(max(0, self.left_shift - key - x) for key in self.left)
        return self.least + falling + sum(max(0, x - self.right_shift - key) for key in self.right)
