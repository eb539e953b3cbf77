import random

from python.graph.small_graphs import both_ways, draw_tree, length_of, plain_lists, tree_path, weighted_lists
from tree_path_product import TreePathProduct


def test_against_brute_force():
    for n in range(1, 20):
        edges, values = both_ways(draw_tree(n, 0, 99)), random.choices(range(99), k=n)
        plain = plain_lists(n, edges)
        lengths = TreePathProduct(weighted_lists(n, edges), 0, lambda a, b: a + b)
        highest = TreePathProduct(plain, values, -1, max)
        for _ in range(20):
            a, b = random.choices(range(n), k=2)
            path = tree_path(plain, a, b)
            assert lengths.prod(a, b) == length_of(path, edges) and highest.prod(a, b) == max(values[v] for v in path)
