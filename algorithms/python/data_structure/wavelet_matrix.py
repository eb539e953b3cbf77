# The k-th smallest item, and counts by value, in any range of a fixed array.
# Also: wavelet, wavelet_tree, range_kth_smallest, range_frequency, range_median, merge_sort_tree
# Complexity: O(n log n) time and memory to build, O(log n) per query
#
# WaveletMatrix(values): the values need only <.
#   kth_smallest(l, r, k): item k of [l, r) if it were sorted; 0 <= k < r - l.
#   count_less(l, r, x): how many items of [l, r) are below x.
#   count(l, r, x): how many equal x.
#   count_between(l, r, low, high): how many lie in [low, high); low <= high.
#
# Example:
#   items = WaveletMatrix([5, -1, 9, 5, 2])
#   assert items.kth_smallest(1, 5, 1) == 2 and items.count_between(0, 4, 0, 9) == 2
from array import array as _wavelet_matrix_array
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import Any


class WaveletMatrix:
    def __init__(self, values: Sequence[Any]) -> None:
        self.n = n = len(values)
        self.keys = sorted(values)
        ranks = [bisect_left(self.keys, x) for x in values]
        # For each bit of a rank, from the top: the zeros before each place. From a row to the next, zeros
        # move to the front.
        self.rows: list[Sequence[int]] = []
        for bit in range(n.bit_length() - 1, -1, -1):
            zeros = _wavelet_matrix_array("i", [0]) * (n + 1)
            for i, rank in enumerate(ranks):
                zeros[i + 1] = zeros[i] + (~rank >> bit & 1)
            self.rows.append(zeros)
            moved = [0] * n
            for i, rank in enumerate(ranks):
                moved[zeros[n] + i - zeros[i] if rank >> bit & 1 else zeros[i]] = rank
            ranks = moved

    def kth_smallest(self, l: int, r: int, k: int) -> Any:
        assert l >= 0 and r <= self.n and 0 <= k < r - l
        rank = 0
        for zeros in self.rows:
            zeros_l, zeros_r = zeros[l], zeros[r]
            if k < zeros_r - zeros_l:
                l, r, rank = zeros_l, zeros_r, 2 * rank
            else:
                k -= zeros_r - zeros_l
                l, r, rank = zeros[-1] + l - zeros_l, zeros[-1] + r - zeros_r, 2 * rank + 1
        return self.keys[rank]

    def count_less(self, l: int, r: int, x: Any) -> int:
        return self._count_below_rank(l, r, bisect_left(self.keys, x))

    def count(self, l: int, r: int, x: Any) -> int:
        return self._count_below_rank(l, r, bisect_right(self.keys, x)) - self.count_less(l, r, x)

    def count_between(self, l: int, r: int, low: Any, high: Any) -> int:
        assert not high < low
        return self.count_less(l, r, high) - self.count_less(l, r, low)

    def _count_below_rank(self, l: int, r: int, rank: int) -> int:
        assert 0 <= l <= r <= self.n
        total, bit = 0, len(self.rows)
        for zeros in self.rows:
            zeros_l, zeros_r, bit = zeros[l], zeros[r], bit - 1
            if rank >> bit & 1:
                total += zeros_r - zeros_l
                l, r = zeros[-1] + l - zeros_l, zeros[-1] + r - zeros_r
            else:
                l, r = zeros_l, zeros_r
        return total
