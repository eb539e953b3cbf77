from bellman_ford import bellman_ford
from python.graph.small_graphs import check_search


def test_against_brute_force():
    check_search(bellman_ford, -1, 6)
    check_search(bellman_ford, -(10**20), 10**20)


def test_rounding_makes_no_negative_cycle():
    assert abs(bellman_ford([[(1, -0.1)], [(2, -0.2)], [(0, 0.3)]], 0).distance[2] + 0.3) < 1e-12
    assert bellman_ford([[(1, -0.1)], [(2, -0.2)], [(0, 0.2999)]], 0).distance[2] == -float("inf")
