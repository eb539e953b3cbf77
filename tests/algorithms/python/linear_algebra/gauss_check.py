import math
import random
from itertools import combinations, permutations, product

from gauss import matrix_determinant, matrix_inverse, matrix_rank, solve_linear_system
from matrix import identity_matrix, matrix_apply, matrix_product


def random_rows(n, m, low, high):
    return [[random.randint(low, high) for _ in range(m)] for _ in range(n)]


def by_permutations(a):
    return sum(
        (-1) ** sum(x > y for x, y in combinations(p, 2)) * math.prod(row[j] for row, j in zip(a, p))
        for p in permutations(range(len(a)))
    )


def test_square_matrices():
    for modulus in (0, 3) * 50:
        n = random.randint(0, 4)
        a = random_rows(n, n, -1, 2)
        determinant = by_permutations(a) % modulus if modulus else by_permutations(a)
        assert matrix_determinant(a, modulus) == determinant
        inverse = matrix_inverse(a, modulus)
        assert matrix_product(a, inverse, modulus) == identity_matrix(n) if determinant else inverse is None
        assert abs(matrix_determinant([list(map(float, row)) for row in a]) - by_permutations(a)) < 1e-9


def test_systems_against_trying_every_vector():
    for _ in range(80):
        n, m = random.randint(1, 4), random.randint(1, 4)
        a, b = random_rows(n, m, -3, 3), random_rows(1, n, 0, 2)[0]
        solutions = sum(matrix_apply(a, x, 3) == b for x in product(range(3), repeat=m))
        found = solve_linear_system(a, b, 3)
        assert (found is not None) == (solutions > 0)
        if found:
            x, kernel = found
            assert matrix_apply(a, x, 3) == b and not any(any(matrix_apply(a, v, 3)) for v in kernel)
            assert solutions == 3 ** len(kernel) and matrix_rank(kernel, 3) == len(kernel) == m - matrix_rank(a, 3)


def test_floats_in_wildly_different_units():
    for n in list(range(1, 9)) * 15:
        rank = random.randint(1, n)
        a = matrix_product(random_rows(n, rank, -(10**6), 10**6), random_rows(rank, n, -(10**6), 10**6))
        row_units, column_units = ([10.0 ** random.randint(-15, 9) for _ in range(n)] for _ in range(2))
        a = [[x * u * v for x, v in zip(row, column_units)] for row, u in zip(a, row_units)]
        assert matrix_rank(a) == rank and len(solve_linear_system(a, [row[-1] for row in a])[1]) == n - rank
