import random
from math import inf

from find_cycle import find_cycle
from python.graph.small_graphs import both_ways, deep_path, distances, draw_edges, undirected_lists, weighted_lists


def test_against_brute_force():
    for directed in [False, True] * 150:
        n = random.randint(1, 7)
        edges, arcs = draw_edges(n), list if directed else both_ways
        cyclic = any(distances(n, arcs(edges[:e]), [b])[a] < inf for e, (a, b, _) in enumerate(edges))
        vertices, used = cycle = find_cycle(n, edges, directed)
        graph = (weighted_lists if directed else undirected_lists)(n, edges)
        assert bool(cycle) == bool(find_cycle(graph, directed)) == bool(find_cycle(graph, directed=directed)) == cyclic
        assert len(set(vertices)) == len(set(used)) == len(vertices) == len(used)
        assert all((v, to, 1) in arcs([edges[e]]) for v, to, e in zip(vertices, vertices[1:] + vertices, used))


def test_deep_graph():
    assert not find_cycle(deep_path(), False)
