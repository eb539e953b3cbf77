import random

from heavy_light import HeavyLight
from lca import Lca
from python.graph.small_graphs import both_ways, draw_tree, plain_lists, tree_path
from virtual_tree import virtual_tree


def test_against_brute_force():
    for kind in [Lca, HeavyLight] * 50:
        n = random.randint(1, 14)
        graph, chosen = plain_lists(n, both_ways(draw_tree(n))), random.choices(range(n), k=random.randint(0, 6))
        tree = kind(graph)
        nodes, closure = virtual_tree(tree, chosen), {tree.lca(a, b) for a in chosen for b in chosen}
        assert [v for v, _ in nodes] == [v for v in tree.order if v in closure]
        for v, above in nodes:
            ancestors = [u for u in tree_path(graph, v, 0)[1:] if u in closure]
            assert ancestors[:1] == ([] if above == -1 else [nodes[above][0]])
