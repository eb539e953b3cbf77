# Many range additions, after which the whole array is read once (the imos method).
# Also: imos, imos_1d, diff_array, offline_range_add
# Complexity: O(1) per addition, O(n) to read
#
# DifferenceArray(n): n zeros.
#   add(l, r, x=1): adds x to every item of [l, r).
#   values(): the n items.
#
# Example:
#   cover = DifferenceArray(4)
#   cover.add(0, 3)
#   cover.add(2, 4, 10)
#   assert cover.values() == [1, 1, 11, 10]
from itertools import accumulate


class DifferenceArray:
    def __init__(self, n: int) -> None:
        self.steps = [0] * (n + 1)  # Each item minus the one before.

    def add(self, l: int, r: int, x: int = 1) -> None:
        assert 0 <= l <= r < len(self.steps)
        self.steps[l] += x
        self.steps[r] -= x

    def values(self) -> list[int]:
        return list(accumulate(self.steps[:-1]))
