import random
from itertools import combinations

from monotone_minima import best_partition, monotone_minima


def compare(n, k):
    at, fee = sorted(random.choices(range(10), k=n + 1)), random.choices(range(-3, 3), k=n + 1)

    def cost(l, r):
        return (at[r] - at[l]) ** 2 + fee[l]

    expected = [min((cost(column, row), column) for column in range(n))[1] for row in range(k)]
    assert monotone_minima(k, n, lambda row, column: cost(column, row)) == expected
    totals = {cuts: sum(map(cost, (0, *cuts), (*cuts, n))) for cuts in combinations(range(1, n), k - 1)}
    total, (first, *cuts, last) = best_partition(n, k, cost)
    assert (first, last) == (0, n) and total == totals[tuple(cuts)] == min(totals.values())


def test_against_every_split():
    for n in [*range(1, 10)] * 25:
        compare(n, random.randint(1, n))
