import random
from itertools import product
from operator import mul

from knapsack import knapsack_01, knapsack_bounded, knapsack_by_value, knapsack_choice, knapsack_unbounded


def most_value(weights, values, counts, room):
    choices = product(*(range(count + 1) for count in counts))
    return max(sum(map(mul, ks, values)) for ks in choices if sum(map(mul, ks, weights)) <= room)


def test_against_every_choice():
    for lightest in [0, 1] * 80:
        n, capacity = random.randint(0, 3), random.randint(0, 7)
        weights, values, counts = ([random.randint(low, 5) for _ in range(n)] for low in (lightest, 0, 0))
        c = random.randint(0, capacity)
        best = most_value(weights, values, [1] * n, c)
        assert knapsack_01(weights, values, capacity)[c] == knapsack_by_value(weights, values, c) == best
        assert knapsack_bounded(weights, values, counts, capacity)[c] == most_value(weights, values, counts, c)
        assert not lightest or knapsack_unbounded(weights, values, c)[c] == most_value(weights, values, [c] * n, c)
        chosen = knapsack_choice(weights, values, c)
        assert sum(weights[i] for i in chosen) <= c and sum(values[i] for i in chosen) == best
