# Gaussian elimination: rank, determinant, inverse and linear systems.
# Also: gaussian_elimination, determinant, det, matrix_inverse, matrix_rank, solve_linear, linear_system, rref
# Complexity: O(n m min(n, m)) for n rows of m items
#
# matrix_rank(a, modulus=0): the rank of a list of rows. Here and below the modulus is a prime, or 0 for none.
#   With none, ints give exact Fractions, which is slow. If any item is a float, all are, and what is left of a
#   cancellation counts as 0 if rounding errors can explain it.
# matrix_determinant(a, modulus=0): the determinant of a square a.
# matrix_inverse(a, modulus=0): the inverse of a square a, or None.
# solve_linear_system(a, b, modulus=0): None if no x has a * x = b. Otherwise (solution, kernel): one such x, and a
#   basis whose combinations, added to it, give the others.
# row_reduce(a, width, modulus=0): brings the first `width` columns to reduced row echelon form, in place.
#   Returns the column of each row's leading 1.
#
# Example:
#   a = [[2, 0], [1, 1]]
#   assert matrix_determinant(a) == 2 and matrix_inverse(a)[1][0] == -0.5 and matrix_inverse(a, 7)[1][0] == 3
#   assert solve_linear_system(a, [4, 5]) == ([2, 3], [])
import fractions
from collections.abc import Sequence
from typing import Any, Optional


class _GaussRounding:
    # Estimates the rounding error of each float as the largest error that has flowed into it.
    def __init__(self, a: list[list[float]], width: int) -> None:
        self.a = a
        self.errors = [[abs(x) * 2.0**-52 for x in row] for row in a]
        self.scales = [max(map(abs, row[:width]), default=0.0) or 1.0 for row in a]

    def drop_noise(self, top: int, column: int) -> None:
        for row, errors in zip(self.a[top:], self.errors[top:]):
            if abs(row[column]) <= 8 * top**1.5 * errors[column]:
                row[column] = 0.0

    def best_row(self, top: int, column: int) -> int:
        return max(range(top, len(self.a)), key=lambda i: abs(self.a[i][column]) / self.scales[i])

    def follow(self, best: int, top: int, column: int) -> None:
        # Row `best` has moved to `top`, and is about to clear the column below it.
        self.errors[best], self.errors[top] = self.errors[top], self.errors[best]
        self.scales[best], self.scales[top] = self.scales[top], self.scales[best]
        sizes, source = [abs(x) for x in self.a[top]], self.errors[top]
        for row, errors in zip(self.a[top + 1 :], self.errors[top + 1 :]):
            if row[column]:
                factor = abs(row[column]) / sizes[column]
                factor_error = max(errors[column], factor * source[column]) / sizes[column]
                for j in range(column + 1, len(row)):
                    errors[j] = max(errors[j], factor * source[j], factor_error * sizes[j])


def _gauss_clear(row: list[Any], source: list[Any], column: int, modulus: int) -> None:
    # Subtracts the multiple of `source` that clears row[column]. `source` is 0 before that column, and 1 in it.
    factor = row[column]
    if factor and modulus:
        for j in range(column, len(row)):
            row[j] = (row[j] - factor * source[j]) % modulus
    elif factor:
        for j in range(column, len(row)):
            row[j] -= factor * source[j]


def _gauss_echelon(a: list[list[Any]], width: int, modulus: int) -> tuple[list[int], Any]:
    # Row echelon form with leading ones. Returns their columns, and the determinant if the rank is full.
    assert all(len(row) == len(a[0]) >= width for row in a)
    rounds = any(isinstance(x, float) for row in a for x in row)
    assert not (rounds and modulus)
    a[:] = [[x % modulus if modulus else float(x) if rounds else fractions.Fraction(x) for x in row] for row in a]
    rounding = _GaussRounding(a, width) if rounds else None
    pivots: list[int] = []
    determinant = 1
    for column in range(len(a[0]) if a else 0):
        top = len(pivots)
        if rounding:
            rounding.drop_noise(top, column)
        best = next((i for i in range(top, len(a)) if a[i][column]), None)
        if column >= width or best is None:
            continue
        if rounding:
            best = rounding.best_row(top, column)
        a[best], a[top] = a[top], a[best]
        if rounding:
            rounding.follow(best, top, column)
        pivot = a[top][column]
        determinant *= pivot if best == top else -pivot
        if modulus:
            determinant %= modulus
            inverse = pow(pivot, -1, modulus)
            a[top] = [x * inverse % modulus for x in a[top]]
        else:
            a[top] = [x / pivot for x in a[top]]
        for row in a[top + 1 :]:
            _gauss_clear(row, a[top], column, modulus)
        pivots.append(column)
    return pivots, determinant


def row_reduce(a: list[list[Any]], width: int, modulus: int = 0) -> list[int]:
    pivots = _gauss_echelon(a, width, modulus)[0]
    for k in reversed(range(len(pivots))):
        for row in a[:k]:
            _gauss_clear(row, a[k], pivots[k], modulus)
    return pivots


def matrix_rank(a: Sequence[Sequence[Any]], modulus: int = 0) -> int:
    return len(_gauss_echelon([list(row) for row in a], len(a[0]) if a else 0, modulus)[0])


def matrix_determinant(a: Sequence[Sequence[Any]], modulus: int = 0) -> Any:
    assert all(len(row) == len(a) for row in a)
    pivots, determinant = _gauss_echelon([list(row) for row in a], len(a), modulus)
    return determinant if len(pivots) == len(a) else 0


def matrix_inverse(a: Sequence[Sequence[Any]], modulus: int = 0) -> Optional[list[list[Any]]]:
    n = len(a)
    assert all(len(row) == n for row in a)
    both = [[*row, *(int(i == j) for j in range(n))] for i, row in enumerate(a)]
    return [row[n:] for row in both] if len(row_reduce(both, n, modulus)) == n else None


def solve_linear_system(
    a: Sequence[Sequence[Any]], b: Sequence[Any], modulus: int = 0
) -> Optional[tuple[list[Any], list[list[Any]]]]:
    assert len(a) == len(b)
    width = len(a[0]) if a else 0
    both = [[*row, y] for row, y in zip(a, b)]
    pivots = row_reduce(both, width, modulus)
    if any(row[width] for row in both[len(pivots) :]):
        return None

    def spread(column: int) -> list[Any]:  # a column, with each item at the place of its row's variable
        x = [0] * width
        for row, pivot in zip(both, pivots):
            x[pivot] = row[column]
        if column < width:
            x[column] = modulus - 1
        return x

    return spread(width), [spread(column) for column in range(width) if column not in pivots]
