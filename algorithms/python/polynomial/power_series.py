# Inverse, logarithm, exponential and powers of formal power series.
# Also: fps, formal_power_series, fps_inv, fps_log, fps_exp, fps_pow, poly_inv, poly_exp, poly_log
# Complexity: O(n log n)
#
# series_inverse(f, n, modulus=998244353): the first n terms of 1 / f, for f[0] != 0. Here and below f is a list of
#   any length, and the modulus is a prime above n.
# series_log(f, n, modulus=998244353): those of log f, for f[0] == 1.
# series_exp(f, n, modulus=998244353): those of exp f, for f[0] == 0.
# series_power(f, e, n, modulus=998244353): those of f^e, for e >= 0.
#
# Example:
#   assert series_inverse([1, -1, -1], 6) == [1, 1, 2, 3, 5, 8]
#   assert series_power([0, 1, 1], 2, 6) == [0, 0, 1, 2, 1, 0]
from collections.abc import Sequence

from ntt import convolve


def _power_series_terms(f: Sequence[int], n: int) -> list[int]:
    return list(f[:n]) + [0] * (n - len(f))


def series_inverse(f: Sequence[int], n: int, modulus: int = 998244353) -> list[int]:
    assert n >= 0 and f and f[0] % modulus
    if n <= 1:
        return [pow(f[0], -1, modulus)] * n
    g = series_inverse(f, (n + 1) // 2, modulus)
    excess = convolve(_power_series_terms(f, n), g, modulus)[len(g) : n]  # Newton's step
    return g + [-x % modulus for x in convolve(g, excess, modulus)[: len(excess)]]


def series_log(f: Sequence[int], n: int, modulus: int = 998244353) -> list[int]:
    assert 0 <= n <= modulus and f and f[0] % modulus == 1
    g = convolve([i * x for i, x in enumerate(f[:n])], series_inverse(f, n, modulus), modulus)[:n]  # x * f' / f
    inverse = [1] * n
    for i in range(2, n):
        inverse[i] = -inverse[modulus % i] * (modulus // i) % modulus
        g[i] = g[i] * inverse[i] % modulus
    return g


def series_exp(f: Sequence[int], n: int, modulus: int = 998244353) -> list[int]:
    assert n >= 0 and (not f or f[0] % modulus == 0)
    if n <= 1:
        return [1] * n
    g = series_exp(f, (n + 1) // 2, modulus)
    lack = [x - y for x, y in zip(_power_series_terms(f, n), series_log(g, n, modulus))][len(g) :]  # Newton's step
    return g + convolve(g, lack, modulus)[: len(lack)]


def series_power(f: Sequence[int], e: int, n: int, modulus: int = 998244353) -> list[int]:
    assert n >= 0 and e >= 0
    if e == 0:
        return _power_series_terms([1], n)
    zeros = next((i for i, x in enumerate(f) if x % modulus), n)
    count = n - zeros * e
    if count <= 0:
        return [0] * n
    inverse, scale, exponent = pow(f[zeros], -1, modulus), pow(f[zeros], e, modulus), e % modulus
    logarithm = series_log([x * inverse % modulus for x in f[zeros : zeros + count]], count, modulus)
    g = series_exp([x * exponent % modulus for x in logarithm], count, modulus)
    return [0] * (n - count) + [x * scale % modulus for x in g]
