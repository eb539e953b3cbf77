import math
import random

from binomial import Binomial


def test_against_exact_values():
    for modulus in (2, 3, 41, 998244353):
        table = Binomial(modulus)
        for _ in range(300):
            n, k = random.randint(0, min(modulus - 1, 70)), random.randint(0, 70)
            assert table.choose(n, k) == math.comb(n, k) % modulus
            assert table.arrange(n, k) == math.perm(n, k) % modulus
            assert table.factorial(n) == math.factorial(n) % modulus
            assert table.factorial(n) * table.inverse_factorial(n) % modulus == 1
            assert n == 0 or table.inverse(n) * n % modulus == 1


def test_edges():
    table = Binomial(10**9 + 7, 3)
    assert table.choose(-1, 0) == table.choose(3, -1) == table.arrange(3, -1) == 0
    assert [table.catalan(n) for n in range(6)] == [1, 1, 2, 5, 14, 42]
    assert [table.multichoose(*pair) for pair in ((0, 0), (0, 2), (2, 0), (3, 2))] == [1, 0, 1, 6]


def test_huge_n_needs_no_table():
    binomial = Binomial()
    for n in (9 * 10**8, 10**18):
        assert binomial.choose(n, n - 2) == n * (n - 1) // 2 % 998244353 and binomial.arrange(n, 1) == n % 998244353
