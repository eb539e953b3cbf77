# Factors a number (Pollard's rho), and gives its divisors, Euler's phi and Moebius's mu.
# Also: factor, prime_factorization, pollard_rho, divisors, euler_phi, totient, moebius, mobius, pollard, phi
# Complexity: O(n^(1/4)) expected
#
# prime_factors(n): the prime factors of n >= 1, ascending, with repeats.
# prime_powers(n): its (prime, exponent) pairs, ascending.
# divisors_of(n): its divisors, ascending.
# euler_phi(n): how many of 1..n are coprime to n.
# moebius_mu(n): 0 if a square divides n, else -1 to the number of its primes.
#
# Example:
#   assert prime_factors(12) == [2, 2, 3]
#   assert len(divisors_of(12)) == 6 and euler_phi(12) == 4 and moebius_mu(6) == 1
import math
import os

from primality import miller_rabin


def _factorize_divisor(n: int, shift: int) -> int:
    # A divisor above 1 of a composite n; n itself if unlucky. Brent's variant, with one gcd for a batch of steps.
    x = int.from_bytes(os.urandom(7), "little") % n  # so that no prepared number is sure to have a long walk
    batches = 1
    while True:
        anchor = x
        for _ in range(batches):
            start, product = x, 1
            for _ in range(64):
                x = (x * x + shift) % n
                product = product * (x - anchor) % n
            if math.gcd(product, n) > 1:  # Repeats the batch step by step.
                x, g = start, 1
                while g == 1:
                    x = (x * x + shift) % n
                    g = math.gcd(x - anchor, n)
                return g
        batches *= 2


def prime_factors(n: int) -> list[int]:
    assert n >= 1
    factors = []
    for p in (2, *range(3, 100, 2)):
        if p * p > n:
            break
        while n % p == 0:
            factors.append(p)
            n //= p
    waiting = [n]
    for shift, part in enumerate(waiting, 1):
        if part >= 100 * 100 and not miller_rabin(part):
            divisor = _factorize_divisor(part, shift)
            waiting += (divisor, part // divisor)
        elif part > 1:
            factors.append(part)
    return sorted(factors)


def prime_powers(n: int) -> list[tuple[int, int]]:
    factors = prime_factors(n)
    return [(p, factors.count(p)) for p in sorted(set(factors))]


def divisors_of(n: int) -> list[int]:
    divisors = [1]
    for p, exponent in prime_powers(n):
        divisors = [d * p**k for k in range(exponent + 1) for d in divisors]
    return sorted(divisors)


def euler_phi(n: int) -> int:
    for p, _ in prime_powers(n):
        n -= n // p
    return n


def moebius_mu(n: int) -> int:
    return math.prod(-1 if exponent == 1 else 0 for _, exponent in prime_powers(n))
