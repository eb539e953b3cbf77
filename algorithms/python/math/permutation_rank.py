# The place of a permutation in lexicographic order, and the permutation at a place.
# Also: kth_permutation, lehmer_code, cantor_expansion, factoradic, permutation_index, unrank
# Complexity: O(n log n) operations on the rank
#
# permutation_rank(p, modulus=0): how many permutations of 0..n-1 come before p. Modulus 0 means none.
# kth_permutation(n, k): the permutation of 0..n-1 that has rank k, for 0 <= k < n!.
#
# Example:
#   assert permutation_rank([1, 2, 0]) == 3 and kth_permutation(3, 3) == [1, 2, 0]
from collections.abc import Sequence

from fenwick import Fenwick


def permutation_rank(p: Sequence[int], modulus: int = 0) -> int:
    n = len(p)
    assert sorted(p) == list(range(n)), "not a permutation of 0..n-1"
    used = Fenwick(n)
    rank = 0
    for i, x in enumerate(p):
        rank = rank * (n - i) + x - used.prefix(x)
        used.add(x, 1)
        if modulus:
            rank %= modulus
    return rank


def kth_permutation(n: int, k: int) -> list[int]:
    assert n >= 0 and k >= 0
    digits: list[int] = []  # k in the factorial number system, lowest first
    while k:
        k, digit = divmod(k, len(digits) + 1)
        digits.append(digit)
    fixed = n - len(digits)
    assert fixed >= 0, "k is not below n!"
    unused = list(range(fixed, n))
    return list(range(fixed)) + [unused.pop(digit) for digit in reversed(digits)]
