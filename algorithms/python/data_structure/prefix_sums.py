# Range sums of a fixed array.
# Also: prefix_sum, cumulative_sum, cumsum, partial_sums, static_range_sum
# Complexity: O(n) to build, O(1) per query
#
# PrefixSums(values): for any numbers.
#   prefix(r): the sum of [0, r).
#   sum(l, r): the sum of [l, r).
#   lower_bound(target): the first i with prefix(i + 1) >= target, or n. No item may be negative. O(log n).
#
# Example:
#   sums = PrefixSums([3, 1, 4, 1])
#   assert sums.sum(1, 3) == 5 and sums.lower_bound(5) == 2
from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate


class PrefixSums:
    def __init__(self, values: Iterable[int]) -> None:
        self.sums = list(accumulate(values, initial=0))

    def prefix(self, r: int) -> int:
        return self.sum(0, r)

    def sum(self, l: int, r: int) -> int:
        assert 0 <= l <= r
        return self.sums[r] - self.sums[l]

    def lower_bound(self, target: int) -> int:
        return bisect_left(self.sums, target, 1) - 1
