import random

from sparse_table import SparseTable


def test_every_range():
    for n in range(35):
        values = random.choices(range(-50, 50), k=n)
        lowest, leftmost = SparseTable(values), SparseTable(values, lambda a, b: a)
        for r in range(n + 1):
            for l in range(r):
                assert (lowest.prod(l, r), leftmost.prod(l, r)) == (min(values[l:r]), values[l])


def test_a_sum_is_refused():
    try:
        SparseTable([0, 1, 2], lambda a, b: a + b)
    except AssertionError as error:
        assert "idempotent" in str(error)
    else:
        raise AssertionError("overlapping halves would count items twice")
