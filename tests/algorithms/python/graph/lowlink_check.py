import random
from itertools import combinations

from lowlink import LowLink
from python.graph.small_graphs import DEEP, connects, deep_path, draw_edges, undirected_lists


def test_against_brute_force():
    for _ in range(100):
        n = random.randint(1, 6)
        edges = draw_edges(n)
        found, cuts = LowLink(n, edges), set()
        bridges = [e for e, (a, b, _) in enumerate(edges) if not connects(n, edges[:e] + edges[e + 1 :], a, b)]
        assert found.bridges() == bridges
        assert LowLink(undirected_lists(n, edges)).bridge_ends() == sorted(tuple(sorted(edges[e][:2])) for e in bridges)
        ids, blocks = found.two_edge_components().id, found.biconnected_components()
        assert {v for block in blocks for v in block} == set(range(n))
        for a, b in combinations(range(n), 2):
            assert (ids[a] == ids[b]) == connects(n, [it for e, it in enumerate(edges) if e not in bridges], a, b)
            if connects(n, edges, a, b):
                others = set(range(n)) - {a, b}
                between = {v for v in others if not connects(n, [it for it in edges if v not in it[:2]], a, b)}
                assert sum(a in block and b in block for block in blocks) == (not between)
                cuts |= between
        assert found.articulation_points() == sorted(cuts)


def test_deep_graph():
    assert len(LowLink(deep_path()).bridges()) == DEEP - 1
