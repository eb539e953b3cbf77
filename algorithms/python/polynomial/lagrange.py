# Finds a polynomial of degree below n, or one of its values, from n points.
# Also: lagrange_interpolation, interpolation, poly_interpolate
# Complexity: O(n) for a value; O(n^2) for the coefficients
#
# lagrange_value(ys, x, modulus=998244353): f(x), where f(i) = ys[i]. The modulus is a prime of at least n.
# lagrange_coefficients(xs, ys, modulus=998244353): the coefficients, lowest first, of the f with f(xs[i]) = ys[i].
#   The xs are distinct modulo the prime.
#
# Example:
#   assert lagrange_value([0, 1, 4], 100) == 10000
#   assert lagrange_coefficients([1, 2, 5], [2, 5, 26]) == [1, 0, 1]
from collections.abc import Sequence


def lagrange_value(ys: Sequence[int], x: int, modulus: int = 998244353) -> int:
    n, x = len(ys), x % modulus
    assert n <= modulus
    # Term i is ys[i] * (x - 0)...(x - (i - 1)) / i! * ((i + 1) - x)...((n - 1) - x) / (n - 1 - i)!.
    inverse_factorial, right = [1] * n, [1] * (n + 1)
    factorial = 1
    for i in range(1, n):
        factorial = factorial * i % modulus
    inverse = pow(factorial, -1, modulus)
    for i in reversed(range(n)):
        inverse_factorial[i] = inverse
        inverse = inverse * i % modulus
        right[i] = right[i + 1] * (i - x) % modulus
    left, total = 1, 0
    for i, y in enumerate(ys):
        weight = inverse_factorial[i] * inverse_factorial[n - 1 - i] % modulus
        total = (total + y * left % modulus * right[i + 1] % modulus * weight) % modulus
        left = left * (x - i) % modulus
    return total


def lagrange_coefficients(xs: Sequence[int], ys: Sequence[int], modulus: int = 998244353) -> list[int]:
    assert len(xs) == len(ys)
    f, vanishing = [0] * len(xs), [1]  # f fits the points so far, and `vanishing` is 0 on them.
    for i, (x, y) in enumerate(zip(xs, ys)):
        value, unit = 0, 1
        for j in reversed(range(i)):
            value = (value * x + f[j]) % modulus
            unit = unit * (x - xs[j]) % modulus
        assert unit, "the xs must be distinct"
        weight = (y - value) * pow(unit, -1, modulus) % modulus
        for j in range(i + 1):
            f[j] = (f[j] + weight * vanishing[j]) % modulus
        vanishing.insert(0, 0)
        for j in range(i + 1):
            vanishing[j] = (vanishing[j] - x * vanishing[j + 1]) % modulus
    return f
