# Sums over the divisors or multiples of every index, their inverses, and gcd and lcm convolution.
# Also: gcd_convolution, lcm_convolution, divisor_zeta, multiple_zeta, mobius_inversion, divisor_mobius
# Complexity: O(n log log n)
#
# divisor_zeta(a), multiple_zeta(a): in place, a[i] becomes the sum over the divisors, or the multiples, of i.
#   Here and below a[0] is not used.
# divisor_moebius(a), multiple_moebius(a): undo them.
# convolve_gcd(a, b, modulus=0): c[k] = the sum of a[i] * b[j] over gcd(i, j) == k. The sizes are the same, and c[0]
#   is 0. Modulus 0 means none.
# convolve_lcm(a, b, modulus=0): likewise for the lcm, as far as the size goes.
#
# Example:
#   divisors = [1] * 7
#   divisor_zeta(divisors)
#   assert divisors[6] == 4 and convolve_gcd([0, 1, 2], [0, 3, 4]) == [0, 13, 8]
from collections.abc import Callable, Sequence

from prime_list import primes_below


def divisor_zeta(a: list[int]) -> None:
    for p in primes_below(len(a)):
        for i in range(1, (len(a) - 1) // p + 1):
            a[i * p] += a[i]


def divisor_moebius(a: list[int]) -> None:
    for p in primes_below(len(a)):
        for i in range((len(a) - 1) // p, 0, -1):
            a[i * p] -= a[i]


def multiple_zeta(a: list[int]) -> None:
    for p in primes_below(len(a)):
        for i in range((len(a) - 1) // p, 0, -1):
            a[i] += a[i * p]


def multiple_moebius(a: list[int]) -> None:
    for p in primes_below(len(a)):
        for i in range(1, (len(a) - 1) // p + 1):
            a[i] -= a[i * p]


def _divisor_transform_multiply(
    a: list[int], b: list[int], m: int, to: Callable[[list[int]], None], back: Callable[[list[int]], None]
) -> list[int]:
    assert len(a) == len(b)
    to(a)
    to(b)
    for i in range(len(a)):
        a[i] = 0 if i == 0 else a[i] % m * (b[i] % m) % m if m else a[i] * b[i]
    back(a)
    return [x % m for x in a] if m else a


def convolve_gcd(a: Sequence[int], b: Sequence[int], modulus: int = 0) -> list[int]:
    return _divisor_transform_multiply(list(a), list(b), modulus, multiple_zeta, multiple_moebius)


def convolve_lcm(a: Sequence[int], b: Sequence[int], modulus: int = 0) -> list[int]:
    return _divisor_transform_multiply(list(a), list(b), modulus, divisor_zeta, divisor_moebius)
