import random

from lagrange import lagrange_coefficients, lagrange_value


def value(f, x):
    return sum(c * x**i for i, c in enumerate(f)) % 13


def test_finds_the_polynomial_again():
    for n in list(range(14)) * 4:
        f, xs = [random.randrange(13) for _ in range(n)], random.sample(range(-5, 8), n)
        assert lagrange_coefficients(xs, [value(f, x) for x in xs], 13) == f
        for x in (-1, 0, 5, 12, 10**20):
            assert lagrange_value([value(f, i) for i in range(n)], x, 13) == value(f, x)
