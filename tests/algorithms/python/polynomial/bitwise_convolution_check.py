import operator
import random
from itertools import product

from bitwise_convolution import convolve_and, convolve_or, convolve_xor


def test_against_the_definition():
    for n in (0, 1, 2, 4, 32):
        a, b = ([random.randint(-(10**12), 10**12) for _ in range(n)] for _ in range(2))
        for convolve, index in (
            (convolve_and, operator.and_),
            (convolve_or, operator.or_),
            (convolve_xor, operator.xor),
        ):
            c = [0] * n
            for i, j in product(range(n), repeat=2):
                c[index(i, j)] += a[i] * b[j]
            assert convolve(a, b) == c
            for modulus in (1, 1000, 998244353):
                assert convolve(a, b, modulus) == [x % modulus for x in c]
