import random

from eulerian_trail import eulerian_trail
from python.graph.small_graphs import both_ways, draw_edges, undirected_lists, weighted_lists


def can_finish(v, edges, arcs):
    steps = [(b, e) for e, edge in enumerate(edges) for a, b, _ in arcs([edge]) if a == v]
    return not edges or any(can_finish(to, edges[:e] + edges[e + 1 :], arcs) for to, e in steps)


def test_against_brute_force():
    for directed in [False, True] * 150:
        n = random.randint(1, 4)
        edges, arcs, start = draw_edges(n)[:5], list if directed else both_ways, random.randrange(-1, n)
        possible = any(can_finish(v, edges, arcs) for v in range(n) if start in (-1, v))
        trail = eulerian_trail(n, edges, directed, start)
        graph = (weighted_lists if directed else undirected_lists)(n, edges)
        by_lists = eulerian_trail(graph, directed, start)
        assert bool(trail) == bool(by_lists) == possible
        assert by_lists == eulerian_trail(graph, directed, start=start)
        if trail:
            vertices, used = trail
            assert sorted(used) == list(range(len(edges))) and start in (-1, vertices[0])
            assert all((vertices[i], vertices[i + 1], 1) in arcs([edges[e]]) for i, e in enumerate(used))
