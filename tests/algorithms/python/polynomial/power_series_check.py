import random

from power_series import series_exp, series_inverse, series_log, series_power


def times(f, g, n, modulus):
    return [sum(x * g[k - i] for i, x in enumerate(f[: k + 1])) % modulus for k in range(n)]


def test_against_the_definitions():
    for modulus in (998244353, 10**9 + 7, 47) * 12:
        n, f = random.choice((0, 1, 2, 5, 9, 45)), [random.randint(-1, 2) for _ in range(random.randint(1, 12))]
        one = power = [int(i == 0) for i in range(n)]
        for e in range(4):
            assert series_power(f, e, n, modulus) == power
            power = times(f, power, n, modulus)
        f[0] = 0
        g = series_exp(f, n, modulus)
        assert times([i * x for i, x in enumerate(f)], g, n, modulus) == [i * x % modulus for i, x in enumerate(g)]
        assert n == 0 or series_log(g, n, modulus) == [x % modulus for x in f + [0] * n][:n]
        f[0] = 5
        assert times(f, series_inverse(f, n, modulus), n, modulus) == one
    assert series_power([2, 2], 10**30, 2, 7) == [pow(2, 10**30, 7), pow(2, 10**30, 7) * 10**30 % 7]
