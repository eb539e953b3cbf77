import random

from floyd_warshall import floyd_warshall
from python.graph.small_graphs import distances, draw_edges, refuses, weighted_lists


def test_against_brute_force():
    for _ in range(200):
        n = random.randint(0, 7)
        edges = draw_edges(n, -random.randint(0, 4), 6)
        assert floyd_warshall(weighted_lists(n, edges)) == [distances(n, edges, [v]) for v in range(n)]


def test_integers_stay_exact():
    assert floyd_warshall([[(1, 10**30)], [(2, 1)], []])[0] == [0, 10**30, 10**30 + 1]


def test_rounding_makes_no_negative_cycle():
    assert abs(floyd_warshall([[(1, -0.1)], [(2, -0.2)], [(0, 0.3)]])[0][2] + 0.3) < 1e-12
    assert floyd_warshall([[(1, -0.1)], [(2, -0.2)], [(0, 0.2999)]])[0][2] == -float("inf")


def test_matrix():
    for absent in -1, 10**18, float("inf"):
        assert floyd_warshall([[0, 5], [absent, absent]], absent) == [[0, 5], [absent, 0]]
    assert refuses(floyd_warshall, [[0, 1], [1, 0]])
