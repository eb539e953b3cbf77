import random
from itertools import permutations

from traveling_salesman import tsp_path, tsp_tour


def total_of(cost, order, closed):
    way = [*order, order[0]] if closed and len(order) > 1 else order
    return sum(cost[u][v] for u, v in zip(way, way[1:]))


def test_against_every_order():
    for closed in [False, True] * 60:
        n = random.randint(1, 5)
        start = 0 if closed else random.randint(-1, n - 1)
        cost = [random.choices([*range(-3, 9), float("inf")], k=n) for _ in range(n)]
        ways = [way for way in permutations(range(n)) if start in (-1, way[0])]
        total, order = tsp_tour(cost) if closed else tsp_path(cost, start)
        assert tuple(order) in ways
        assert total == total_of(cost, order, closed) == min(total_of(cost, way, closed) for way in ways)
