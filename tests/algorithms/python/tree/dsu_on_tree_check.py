import random

from dsu_on_tree import dsu_on_tree
from python.graph.small_graphs import both_ways, draw_tree, plain_lists
from rooted_tree import RootedTree


def subtrees(tree):
    inside, seen = [], []
    dsu_on_tree(tree, inside.append, inside.remove, lambda v: seen.append((v, sorted(inside))))
    assert not inside
    return sorted(seen)


def test_against_brute_force():
    for n in range(1, 40):
        tree = RootedTree(plain_lists(n, both_ways(draw_tree(n))), random.randrange(n))
        assert subtrees(tree) == [(v, [u for u in range(n) if tree.is_ancestor(v, u)]) for v in range(n)]
