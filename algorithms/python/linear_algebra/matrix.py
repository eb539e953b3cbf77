# Products and powers of matrices, held as lists of rows.
# Also: matrix_product, matrix_power, matpow, matmul, matrix_exponentiation, mat_pow, mat_mul
# Complexity: O(n^3) for a product; O(n^3 log e) for a power
#
# matrix_product(a, b, modulus=0): a * b. Each row of a is as long as b is high. Modulus 0 means none.
# matrix_power(a, e, modulus=0): a^e, for a square a and e >= 0.
# matrix_apply(a, v, modulus=0): a * v, for a column vector v.
# identity_matrix(n): the n by n identity.
#
# Example:
#   step = [[1, 1], [1, 0]]
#   assert matrix_power(step, 10)[0][1] == 55 and matrix_power(step, 10, 7)[0][1] == 6
#   assert matrix_apply(step, [5, 3]) == [8, 5]
import operator
import sys
from collections.abc import Sequence


def _matrix_dot(a: Sequence[int], b: Sequence[int], modulus: int) -> int:
    assert len(a) == len(b)
    if not modulus or sys.implementation.name == "cpython":
        total: int = sum(map(operator.mul, a, b))
        return total % modulus if modulus else total
    total = 0
    for i in range(len(a)):  # PyPy is fast only while the sum fits in 64 bits.
        total += a[i] * b[i]
        if i & 3 == 3:
            total %= modulus
    return total % modulus


def identity_matrix(n: int) -> list[list[int]]:
    return [[int(i == j) for j in range(n)] for i in range(n)]


def matrix_apply(a: Sequence[Sequence[int]], v: Sequence[int], modulus: int = 0) -> list[int]:
    return [_matrix_dot(row, v, modulus) for row in a]


def matrix_product(a: Sequence[Sequence[int]], b: Sequence[Sequence[int]], modulus: int = 0) -> list[list[int]]:
    columns = [[row[j] for row in b] for j in range(len(b[0]) if b else 0)]
    return [matrix_apply(columns, row, modulus) for row in a]


def matrix_power(a: Sequence[Sequence[int]], e: int, modulus: int = 0) -> list[list[int]]:
    assert e >= 0 and all(len(row) == len(a) for row in a)
    result = identity_matrix(len(a))
    for bit in f"{e:b}":
        result = matrix_product(result, result, modulus)
        if bit == "1":
            result = matrix_product(result, a, modulus)
    return result
