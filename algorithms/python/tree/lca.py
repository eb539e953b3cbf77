# Lowest common ancestors and distances in constant time.
# Also: lowest_common_ancestor, tree_distance
# Complexity: O(n log n) time and memory to build, O(1) for a query
#
# Lca(graph, root=the first vertex with an edge): a RootedTree, with its parent, depth, order and
#   weighted_depths(graph).
#   lca(a, b): the deepest vertex that is an ancestor of both. Calling the object does the same.
#   distance(a, b): the number of edges between them, whatever their weights. With d = weighted_depths(graph),
#     the weights add up to d[a] + d[b] - 2 d[lca(a, b)].
#
# Example:
#   tree = Lca([[1, 2], [0], [0, 3], [2]])
#   assert tree.lca(1, 3) == 0 and tree(2, 3) == 2 and tree.distance(1, 3) == 3
from adjacency import AdjacencyLists
from rooted_tree import RootedTree


class Lca(RootedTree):
    def __init__(self, graph: AdjacencyLists, root: int = -1) -> None:
        super().__init__(graph, root)
        # _least[k][i] is the first position of a parent of the vertices at positions (i, i + 2^k].
        self._least = [[self.position[self.parent[v]] for v in self.order[1:]]]
        for k in range(len(self.order).bit_length() - 1):
            row = self._least[k]
            self._least.append([row[i] if row[i] < x else x for i, x in enumerate(row[1 << k :])])

    def lca(self, a: int, b: int) -> int:
        assert a >= 0 and b >= 0
        l, r = self.position[a], self.position[b]
        if l == r:
            return a
        if l > r:
            l, r = r, l
        assert r < len(self.order), "a vertex is outside the tree"
        k = (r - l).bit_length() - 1
        return self.order[min(self._least[k][l], self._least[k][r - (1 << k)])]

    __call__ = lca

    def distance(self, a: int, b: int) -> int:
        return self.depth[a] + self.depth[b] - 2 * self.depth[self.lca(a, b)]
