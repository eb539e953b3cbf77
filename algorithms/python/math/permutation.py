# Cycles, inverse, product, power and sign of a permutation.
# Also: perm, cycle_decomposition, inverse_permutation, permutation_parity, perm_pow
# Complexity: O(n)
#
# permutation_cycles(p): the cycles [i, p[i], p[p[i]], ...], each from its least member, in the order of those.
#   Here and below p holds each of 0..n-1 once.
# permutation_inverse(p): the q with q[p[i]] = i.
# permutation_product(p, q): the r with r[i] = p[q[i]].
# permutation_power(p, e): p applied e times. A negative e inverts.
# permutation_sign(p): 1 if an even number of swaps sorts p, else -1.
#
# Example:
#   p = [1, 2, 0, 3]
#   assert permutation_cycles(p) == [[0, 1, 2], [3]] and permutation_sign(p) == 1
#   assert permutation_power(p, 10**12 + 1) == permutation_inverse(p)
from collections.abc import Sequence


def permutation_cycles(p: Sequence[int]) -> list[list[int]]:
    cycles = []
    seen = [False] * len(p)
    for start in range(len(p)):
        cycle, i = [], start
        while 0 <= i < len(p) and not seen[i]:
            seen[i] = True
            cycle.append(i)
            i = p[i]
        assert i == start, "not a permutation of 0..n-1"
        if cycle:
            cycles.append(cycle)
    return cycles


def permutation_inverse(p: Sequence[int]) -> list[int]:
    q = [-1] * len(p)
    for i, x in enumerate(p):
        assert 0 <= x < len(p) and q[x] < 0, "not a permutation of 0..n-1"
        q[x] = i
    return q


def permutation_product(p: Sequence[int], q: Sequence[int]) -> list[int]:
    assert len(p) == len(q)
    return [p[i] for i in q]


def permutation_power(p: Sequence[int], e: int) -> list[int]:
    q = [0] * len(p)
    for cycle in permutation_cycles(p):
        shift = e % len(cycle)
        for i, x in enumerate(cycle):
            q[x] = cycle[(i + shift) % len(cycle)]
    return q


def permutation_sign(p: Sequence[int]) -> int:
    return -1 if (len(p) - len(permutation_cycles(p))) % 2 else 1
