# Convolutions in which indices combine by AND, OR or XOR.
# Also: and_convolution, or_convolution, xor_convolution, fast_subset_transform, fwt
# Complexity: O(n log n) for n items
#
# convolve_and(a, b, modulus=0): c[k] = the sum of a[i] * b[j] over i & j == k. The sizes are the same power of two.
#   Modulus 0 means none.
# convolve_or(a, b, modulus=0): likewise for i | j.
# convolve_xor(a, b, modulus=0): likewise for i ^ j. An odd modulus is the fastest.
#
# Example:
#   assert convolve_and([1, 2], [3, 4]) == [13, 8] and convolve_xor([1, 2], [3, 4], 7) == [4, 3]
from collections.abc import Callable, Sequence

from subset_transform import subset_moebius, subset_zeta, superset_moebius, superset_zeta, walsh_hadamard


def _bitwise_convolution_multiply(
    a: list[int], b: list[int], m: int, to: Callable[[list[int]], None], back: Callable[[list[int]], None]
) -> list[int]:
    assert len(a) == len(b)
    to(a)
    to(b)
    for i in range(len(a)):
        a[i] = a[i] % m * (b[i] % m) % m if m else a[i] * b[i]
    back(a)
    return [x % m for x in a] if m else a


def convolve_and(a: Sequence[int], b: Sequence[int], modulus: int = 0) -> list[int]:
    return _bitwise_convolution_multiply(list(a), list(b), modulus, superset_zeta, superset_moebius)


def convolve_or(a: Sequence[int], b: Sequence[int], modulus: int = 0) -> list[int]:
    return _bitwise_convolution_multiply(list(a), list(b), modulus, subset_zeta, subset_moebius)


def convolve_xor(a: Sequence[int], b: Sequence[int], modulus: int = 0) -> list[int]:
    n = len(a)
    if n and modulus % 2:
        inverse = pow(n, -1, modulus)
        c = _bitwise_convolution_multiply(list(a), list(b), modulus, walsh_hadamard, walsh_hadamard)
        return [x * inverse % modulus for x in c]
    c = _bitwise_convolution_multiply(list(a), list(b), n * modulus, walsh_hadamard, walsh_hadamard)
    return [x // n for x in c]
