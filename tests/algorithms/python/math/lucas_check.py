import random
from math import comb, factorial, prod

from lucas import Lucas


def test_against_exact_values():
    for p in 2, 3, 5, 13, 998244353:
        lucas = Lucas(p)
        assert all(lucas.choose(n, k) == comb(n, k) % p for n in range(40) for k in range(n + 2))
        assert lucas.choose(5, -1) == lucas.choose(-1, 0) == 0
        for _ in range(100):
            counts = random.choices(range(30), k=random.randint(0, 4))
            assert lucas.multinomial(counts) == factorial(sum(counts)) // prod(map(factorial, counts)) % p


def test_huge_arguments():
    lucas = Lucas(13)
    for _ in range(100):
        n, k = random.randrange(10**30), random.randrange(30)
        assert lucas.choose(n, n - k) == comb(n, k) % 13


def test_a_prime_of_61_bits():
    p = 2**61 - 1
    assert Lucas(p).choose(100 * p + 90, 40 * p + 30) == comb(100, 40) * comb(90, 30) % p
