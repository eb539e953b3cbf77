import random
from math import inf

from negative_cycle import find_negative_cycle
from python.graph.small_graphs import distances, draw_edges, length_of, weighted_lists


def test_against_brute_force():
    for _ in range(400):
        n = random.randint(1, 7)
        edges, source = draw_edges(n, -4, 6), random.randrange(-1, n)
        distance = distances(n, edges, range(n) if source == -1 else [source])
        cycle = find_negative_cycle(weighted_lists(n, edges), source)
        assert bool(cycle) == (-inf in distance) and len(set(cycle)) == len(cycle)
        assert not cycle or (length_of([*cycle, cycle[0]], edges) < 0 and distance[cycle[0]] == -inf)


def test_rounding_makes_no_negative_cycle():
    assert not find_negative_cycle([[(1, -0.1)], [(2, -0.2)], [(0, 0.3)]])
    assert find_negative_cycle([[(1, -0.1)], [(2, -0.2)], [(0, 0.2999)]])
