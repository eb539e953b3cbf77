# Sums over subsets or supersets of every bit mask, their inverses, and the Walsh-Hadamard transform.
# Also: sos_dp, zeta_transform, mobius_transform, sum_over_subsets, fwht, walsh_hadamard, sos, fzt
# Complexity: O(n log n) for n items
#
# subset_zeta(a), superset_zeta(a): in place, a[s] becomes the sum over the subsets, or supersets, of s.
#   Here and below the size is a power of two. A second argument takes the place of +: subset_zeta(a, max).
# subset_moebius(a), superset_moebius(a): undo them.
# walsh_hadamard(a): a[s] becomes the sum of a[t], negated where s & t has an odd number of bits.
#   Doing it twice multiplies by the size.
#
# Example:
#   a = [1, 2, 4, 8]
#   subset_zeta(a)
#   assert a == [1, 3, 5, 15]
import operator
from collections.abc import Callable, Iterator


def _subset_transform_blocks(n: int) -> Iterator[tuple[int, int]]:
    # For each bit, the starts of the runs of masks that lack it.
    assert n & (n - 1) == 0
    for level in range(n.bit_length() - 1):
        for start in range(0, n, 2 << level):
            yield start, 1 << level


def subset_zeta(a: list[int], op: Callable[[int, int], int] = operator.add) -> None:
    for start, bit in _subset_transform_blocks(len(a)):
        for s in range(start, start + bit):
            a[s + bit] = op(a[s + bit], a[s])


def superset_zeta(a: list[int], op: Callable[[int, int], int] = operator.add) -> None:
    for start, bit in _subset_transform_blocks(len(a)):
        for s in range(start, start + bit):
            a[s] = op(a[s], a[s + bit])


def subset_moebius(a: list[int]) -> None:
    subset_zeta(a, operator.sub)


def superset_moebius(a: list[int]) -> None:
    superset_zeta(a, operator.sub)


def walsh_hadamard(a: list[int]) -> None:
    for start, bit in _subset_transform_blocks(len(a)):
        for s in range(start, start + bit):
            x, y = a[s], a[s + bit]
            a[s], a[s + bit] = x + y, x - y
