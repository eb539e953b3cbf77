# Groups 1..n into the ranges on which n // i is constant.
# Also: enumerate_quotients, floor_ranges, harmonic_lemma, divisor_blocks, floor_blocks
# Complexity: O(sqrt n)
#
# quotient_ranges(n): yields (q, l, r), where n // i == q exactly for i in [l, r). The ranges ascend, so q descends.
# for_each_quotient(n, visit): calls visit(q, l, r) for each of them.
#
# Example:
#   assert sum(q * (r - l) for q, l, r in quotient_ranges(5)) == 5 + 2 + 1 + 1 + 1
from collections.abc import Callable, Iterator


def quotient_ranges(n: int) -> Iterator[tuple[int, int, int]]:
    assert n >= 0
    start = 1
    while start <= n:
        q = n // start
        end = n // q + 1
        yield q, start, end
        start = end


def for_each_quotient(n: int, visit: Callable[[int, int, int], object]) -> None:
    for q, start, end in quotient_ranges(n):
        visit(q, start, end)
