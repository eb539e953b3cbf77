# Subset sums of up to about 40 values of any size, by joining the sums of two halves.
# Also: mitm, half_enumeration, split_and_list
# Complexity: O(n 2^(n/2)); O(2^n) for sorted_subset_sums
#
# sorted_subset_sums(values): all 2^n sums, ascending. Values may be negative.
# count_subsets_in_range(values, low, high): how many subsets, the empty one too, have their sum in [low, high).
# largest_subset_sum(values, limit): the largest sum that is at most limit. There must be one.
#
# Example:
#   assert sorted_subset_sums([5, 2]) == [0, 2, 5, 7]
#   assert count_subsets_in_range([1, 2, 3], 3, 4) == 2 and largest_subset_sum([4, 7, 9], 15) == 13
from bisect import bisect_left, bisect_right
from collections.abc import Sequence


def sorted_subset_sums(values: Sequence[int]) -> list[int]:
    sums = [0]
    for value in values:
        sums += [total + value for total in sums]
        sums.sort()  # Two sorted runs merge in linear time.
    return sums


def count_subsets_in_range(values: Sequence[int], low: int, high: int) -> int:
    assert low <= high
    first, second = sorted_subset_sums(values[::2]), sorted_subset_sums(values[1::2])
    return sum(bisect_left(second, high - a) - bisect_left(second, low - a) for a in first)


def largest_subset_sum(values: Sequence[int], limit: int) -> int:
    first, second = sorted_subset_sums(values[::2]), sorted_subset_sums(values[1::2])
    return max(a + second[bisect_right(second, limit - a) - 1] for a in first if a + second[0] <= limit)
