# Lists the primes of a range quickly, by the sieve of Eratosthenes.
# Also: primes, enumerate_primes, segmented_sieve, range_sieve, fast_eratosthenes, prime_sieve
# Complexity: O(n log log n) time and n / 2 bytes; for a range, n is r - l + sqrt r
#
# primes_below(n): the primes in [0, n).
# primes_between(l, r): the primes in [l, r). r <= 10^14 is practical.
# for_each_prime(l, r, visit): calls visit(p) for each of them, ascending, in O(sqrt r) memory.
#
# Example:
#   assert primes_below(11) == [2, 3, 5, 7] and primes_between(10**9, 10**9 + 9) == [10**9 + 7]
import itertools
import math
from collections.abc import Callable


def primes_below(n: int) -> list[int]:
    if n <= 2:
        return []
    alive = bytearray([1]) * (n // 2)  # Index i stands for 2i + 1.
    alive[0] = 0
    for p in range(3, math.isqrt(n - 1) + 1, 2):
        if alive[p // 2]:
            alive[p * p // 2 :: p] = bytes(len(range(p * p // 2, n // 2, p)))
    return [2, *itertools.compress(range(1, n, 2), alive)]


def for_each_prime(l: int, r: int, visit: Callable[[int], object]) -> None:
    root = math.isqrt(max(r - 1, 0))
    small, width = primes_below(root + 1), max(root, 1 << 18)
    for start in range(max(l, 2), r, width):
        size = min(width, r - start)
        alive = bytearray([1]) * size
        for p in small:
            first = max(p * p - start, -start % p)
            if first < size:
                alive[first::p] = bytes(len(range(first, size, p)))
        for p in itertools.compress(range(start, start + size), alive):
            visit(p)


def primes_between(l: int, r: int) -> list[int]:
    primes: list[int] = []
    for_each_prime(l, r, primes.append)
    return primes
