import random

from edge_list import edge_triples, incidence_lists
from python.graph.small_graphs import draw_edges, refuses, undirected_lists, weighted_lists


def test_against_brute_force():
    for _ in range(100):
        n = random.randint(1, 6)
        edges = draw_edges(n, 0, 9)
        assert sorted(edge_triples(weighted_lists(n, edges), True)) == sorted(edges)
        expected = sorted((min(a, b), max(a, b), weight) for a, b, weight in edges)
        assert sorted(edge_triples(undirected_lists(n, edges), False)) == expected
        assert incidence_lists(n, edges, False)[0] == [e for e, edge in enumerate(edges) for v in edge[:2] if v == 0]


def test_an_undirected_edge_needs_both_ends():
    assert refuses(edge_triples, [[], [0]], False)
