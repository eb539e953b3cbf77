from centroid_decomposition import CentroidTree
from python.graph.small_graphs import both_ways, deep_path, draw_tree, plain_lists, tree_path, weighted_lists


def test_each_path_is_met_once():
    for n in range(2, 20):
        edges = both_ways([(a + 1, b + 1, 5) for a, b, _ in draw_tree(n)])
        graph, plain = weighted_lists(n + 1, edges), plain_lists(n + 1, edges)
        tree, met = CentroidTree(graph), []
        assert sorted(tree.order) == list(range(1, n + 1))
        for centroid in tree.order:
            branches, earlier = tree.branches(graph, centroid), [centroid]
            for branch in branches:
                assert 2 * len(branch) <= 1 + sum(map(len, branches))
                for v, from_, depth in branch:
                    path = tree_path(plain, v, centroid)
                    assert (path[1], len(path)) == (from_, depth + 1)
                met += [frozenset((u, v)) for u in earlier for v, _, _ in branch]
                earlier += [v for v, _, _ in branch]
            assert all(tree.parent[v] == centroid for v in earlier if tree.level[v] == tree.level[centroid] + 1)
        assert len(met) == len(set(met)) == n * (n - 1) // 2


def test_deep_tree():
    assert max(CentroidTree(deep_path()).level) == 11
