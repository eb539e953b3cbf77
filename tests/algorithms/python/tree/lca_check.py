import random
from itertools import product

from heavy_light import HeavyLight
from lca import Lca
from python.graph.small_graphs import (
    DEEP,
    both_ways,
    deep_path,
    draw_tree,
    plain_lists,
    refuses,
    tree_path,
    weighted_lists,
)
from tree_diameter import tree_diameter


def test_against_brute_force():
    for n in range(1, 20):
        graph, root = plain_lists(n, both_ways(draw_tree(n))), random.randrange(n)
        tree, depth = Lca(graph, root), [len(tree_path(graph, root, v)) for v in range(n)]
        for _ in range(30):
            a, b = random.choices(range(n), k=2)
            path = tree_path(graph, a, b)
            assert tree.lca(a, b) == tree(b, a) == min(path, key=depth.__getitem__)
            assert tree.distance(a, b) == len(path) - 1


def test_deep_tree():
    assert Lca(deep_path()).distance(DEEP - 1, 0) == DEEP - 1


def test_vertices_may_count_from_one():
    for n in range(1, 15):
        edges = both_ways(draw_tree(n, 0, n % 3))
        graph = weighted_lists(n + 3, [(a + 1, b + 1, weight) for a, b, weight in edges])
        expected, tree, heavy = Lca(plain_lists(n, edges)), Lca(graph, 1), HeavyLight(graph, 1)
        assert not tree.contains(0) and len(tree.order) == n and sorted(tree.position) == list(range(n + 3))
        for a, b in product(range(n), repeat=2):
            assert tree(a + 1, b + 1) == heavy.lca(a + 1, b + 1) == expected(a, b) + 1
        assert refuses(tree.lca, 0, 1) and refuses(heavy.lca, 0, 1)
        length, path = tree_diameter(weighted_lists(n, edges))
        assert n == 1 or tree_diameter(graph) == (length, [v + 1 for v in path])


def test_a_forest_is_refused():
    assert refuses(Lca, [[1], [0], [3], [2]]) and refuses(Lca, [[], [2], [1]], 0)
