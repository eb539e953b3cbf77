# The sums that exactly k of the given values can make.
# Also: k_subset_sum, subset_sum_with_count, choose_k_sum
# Complexity: O(n M) time and O(M) memory for a total of M; k big integers of M bits where those are faster
# Rare: yes
#
# exact_k_subset_sums(values, k): indexed by sum from 0 to M, True where exactly k of the values make that sum.
#   The values and k are non-negative. With k > n nothing is True.
#
# Example:
#   possible = exact_k_subset_sums([1, 2, 4], 2)
#   assert [total for total in range(8) if possible[total]] == [3, 5, 6]
import sys
from collections.abc import Iterable


def _exact_k_subset_by_swaps(values: list[int], k: int) -> list[bool]:
    # Starts with the k smallest values chosen, then alternately adds a later value and drops one of those k, both in
    # index order. For each sum it is enough to know the least number of the first k that are already passed over.
    size = sum(values) + 1
    passed, passed_with_extra = [k + 1] * size, [k] * size
    low = high = sum(values[:k])
    passed[low] = 0
    for added, oldest in zip(values[k:], values):
        for total in range(high + added, low + added - 1, -1):
            now, before = passed[total - added], passed_with_extra[total]
            if now < before:
                passed_with_extra[total] = now
                # No dropped value exceeds the added one, so these writes land on sums that this round has finished.
                for i in range(now, before):
                    if passed[total - values[i]] > i:
                        passed[total - values[i]] = i + 1
        high += added - oldest
    return [least <= k for least in passed]


def _exact_k_subset_by_bits(values: list[int], k: int) -> list[bool]:
    # Bit s of excess[j]: some j values exceed the j smallest by s. That keeps the integers short.
    excess = [1] + [0] * k
    for i, value in enumerate(values):
        for j in range(min(i, k - 1), max(0, k - len(values) + i) - 1, -1):
            excess[j + 1] |= excess[j] << (value - values[j])
    digits = format(excess[k] << sum(values[:k]), f"0{sum(values) + 1}b")
    return [digit == "1" for digit in reversed(digits)]


def exact_k_subset_sums(values: Iterable[int], k: int) -> list[bool]:
    ordered = sorted(values)
    n = len(ordered)
    assert k >= 0 and (n == 0 or ordered[0] >= 0)
    if k > n:
        return [False] * (sum(ordered) + 1)
    if 2 * k > n:
        return exact_k_subset_sums(ordered, n - k)[::-1]
    # Big integers take k / 64 times the steps, but on CPython each is far cheaper than an interpreted one.
    if k <= (100 if sys.implementation.name == "pypy" else 2000):
        return _exact_k_subset_by_bits(ordered, k)
    return _exact_k_subset_by_swaps(ordered, k)
