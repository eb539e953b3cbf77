import random

from block_cut_tree import block_cut_forest, bridge_forest
from python.graph.small_graphs import connects, draw_edges, tree_path, undirected_lists


def test_against_brute_force():
    for _ in range(200):
        n = random.randint(2, 7)
        edges, (a, b) = draw_edges(n), random.sample(range(n), 2)
        if not connects(n, edges, a, b):
            continue
        graph = undirected_lists(n, edges)
        forest, node = bridge_forest(graph)
        bridges = sum(not connects(n, edges[:e] + edges[e + 1 :], a, b) for e in range(len(edges)))
        assert len(tree_path(forest, node[a], node[b])) == bridges + 1
        cuts = {v for v in range(n) if not connects(n, [edge for edge in edges if v not in edge[:2]], a, b)}
        assert set(tree_path(block_cut_forest(graph), a, b)[::2]) == cuts


def test_an_unused_vertex_gets_no_edge():
    assert block_cut_forest([[], [2], [1]]) == [[], [4], [4], [], [1, 2]]
