# The smallest prime factor of each number up to n, and the tables that follow from it.
# Also: spf, smallest_prime_factor, linear_sieve, eratosthenes, osa_k, phi_table, mobius_table, minfactor, lpf
# Complexity: O(n log log n) to build; O(log x) to factor x
#
# FactorSieve(n): covers 0..n, n included.
#   primes: the primes, ascending.
#   is_prime(x): whether x is one.
#   smallest_factor(x): the smallest prime factor of x >= 2.
#   prime_powers(x): the (prime, exponent) pairs of x >= 1, ascending.
#   divisors(x): the divisors of x >= 1, ascending.
#   phi_table(), moebius_table(): Euler's phi and Moebius's mu for 0..n; 0 at index 0.
#
# Example:
#   sieve = FactorSieve(100)
#   assert len(sieve.primes) == 25 and sieve.is_prime(97) and sieve.smallest_factor(91) == 7
#   assert sieve.divisors(12) == [1, 2, 3, 4, 6, 12] and sieve.phi_table()[12] == 4
import math

from prime_list import primes_below


class FactorSieve:
    def __init__(self, n: int) -> None:
        assert n >= 0
        self.primes = primes_below(n + 1)
        self._smallest = [0] * (n + 1)  # 0 for a prime
        for p in reversed(primes_below(math.isqrt(n) + 1)):
            self._smallest[p * p :: p] = [p] * (n // p - p + 1)

    def is_prime(self, x: int) -> bool:
        return x >= 2 and not self._smallest[x]

    def smallest_factor(self, x: int) -> int:
        assert x >= 2
        return self._smallest[x] or x

    def prime_powers(self, x: int) -> list[tuple[int, int]]:
        assert x >= 1
        powers = []
        while x > 1:
            p, exponent = self._smallest[x] or x, 0
            while x % p == 0:
                x //= p
                exponent += 1
            powers.append((p, exponent))
        return powers

    def divisors(self, x: int) -> list[int]:
        found = [1]
        for p, exponent in self.prime_powers(x):
            for i in range(len(found) * exponent):
                found.append(found[i] * p)
        return sorted(found)

    def phi_table(self) -> list[int]:
        return self._table(1)

    def moebius_table(self) -> list[int]:
        return self._table(0)

    def _table(self, slope: int) -> list[int]:
        # The multiplicative function with f(p) = p * slope - 1 and f(p^(k + 1)) = f(p^k) * p * slope.
        f = [1] * len(self._smallest)
        f[0] = 0
        for x in range(2, len(f)):
            p = self._smallest[x] or x
            rest = x // p
            f[x] = f[rest] * (p * slope - (rest % p != 0))
        return f
