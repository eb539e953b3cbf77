# Tree paths as a few ranges of positions, k-th ancestors and jumps (heavy-light decomposition).
# Also: hld, heavy_light_decomposition, level_ancestor, kth_ancestor, jump_on_tree, path_query
# Complexity: O(n) to build, O(log n) for a query
#
# HeavyLight(graph, root=the first vertex with an edge): a RootedTree, with its parent, depth and subtree(v).
#   Keep the value of v, or of the edge above v, at position[v] of a Fenwick or segment tree.
#   path(a, b, on_edges=False): the ranges (l, r, upward) of positions that lead from a to b, in that order.
#     An upward one is walked from r - 1 down to l. With on_edges the topmost vertex is left out.
#   lca(a, b), distance(a, b): the lowest common ancestor, and the number of edges between them.
#   ancestor(v, k): the vertex k edges above v, or -1.
#   jump(a, b, k): the vertex k edges from a on the way to b, or -1.
#   head[v]: the top of the heavy path through v.
#
# Example:
#   tree = HeavyLight([[1, 2], [0], [0, 3], [2]])
#   assert sum(r - l for l, r, _ in tree.path(1, 3)) == 4 and tree.jump(1, 3, 2) == 2
from adjacency import AdjacencyLists
from rooted_tree import RootedTree


class HeavyLight(RootedTree):
    def __init__(self, graph: AdjacencyLists, root: int = -1) -> None:
        super().__init__(graph, root)
        self.head = list(range(len(graph)))
        for before, v in zip(self.order, self.order[1:]):
            if self.parent[v] == before:
                self.head[v] = self.head[before]

    def lca(self, a: int, b: int) -> int:
        head, parent, position, size = self.head, self.parent, self.position, len(self.order)
        assert a >= 0 and b >= 0 and (a == b or (position[a] < size and position[b] < size))
        while head[a] != head[b]:
            if position[a] > position[b]:
                a = parent[head[a]]
            else:
                b = parent[head[b]]
        return a if position[a] < position[b] else b

    def distance(self, a: int, b: int) -> int:
        return self.depth[a] + self.depth[b] - 2 * self.depth[self.lca(a, b)]

    def ancestor(self, v: int, k: int) -> int:
        assert k >= 0
        if k == 0:
            return v
        wanted = self.depth[v] - k
        if wanted < 0:
            return -1
        while self.depth[self.head[v]] > wanted:
            v = self.parent[self.head[v]]
        return self.order[self.position[v] - (self.depth[v] - wanted)]

    def jump(self, a: int, b: int, k: int) -> int:
        top = self.depth[self.lca(a, b)]
        length = self.depth[a] + self.depth[b] - 2 * top
        if k > length:
            return -1
        return self.ancestor(a, k) if k <= self.depth[a] - top else self.ancestor(b, length - k)

    def path(self, a: int, b: int, on_edges: bool = False) -> list[tuple[int, int, bool]]:
        top = self.lca(a, b)
        return self._climb(a, top, True, False) + self._climb(b, top, False, not on_edges)[::-1]

    def _climb(self, v: int, top: int, upward: bool, with_top: bool) -> list[tuple[int, int, bool]]:
        head, position, ranges = self.head, self.position, []
        while head[v] != head[top]:
            ranges.append((position[head[v]], position[v] + 1, upward))
            v = self.parent[head[v]]
        if v != top or with_top:
            ranges.append((position[top] + (not with_top), position[v] + 1, upward))
        return ranges
