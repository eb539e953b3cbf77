# The maximum, sum or other product of the weights on a path of a fixed tree (binary lifting).
# Also: path_maximum, path_minimum, path_max, path_aggregate, max_edge_on_path
# Complexity: O(n log n) time and memory, O(log n) per query
#
# TreePathProduct(graph, identity, op), TreePathProduct(graph, values, identity, op): over the edges' weights, or
#   over values[v] of the vertices. op is associative and commutative.
#   prod(a, b): op over the path from a to b. For values that change, see heavy_light.
#
# Example:
#   heaviest = TreePathProduct([[(1, 7), (2, 3)], [(0, 7)], [(0, 3)]], 0, max)
#   assert heaviest.prod(1, 2) == 7 and heaviest.prod(2, 0) == 3 and heaviest.prod(1, 1) == 0
from typing import Any

from adjacency import AdjacencyLists, lists_with_weights
from binary_lifting import BinaryLifting
from lca import Lca


class TreePathProduct:
    def __init__(self, graph: AdjacencyLists, *args: Any) -> None:
        *given, identity, self._op = args
        self._tree, self._on_vertices = Lca(graph), bool(given)
        values = given[0] if given else [identity] * len(graph)
        if not given:
            for v, edges in enumerate(lists_with_weights(graph)):
                for to, weight in edges:
                    if to != self._tree.parent[v]:
                        values[to] = weight
        self._upward = BinaryLifting(self._tree.parent, values, identity, self._op)

    def prod(self, a: int, b: int) -> Any:
        depth, upward = self._tree.depth, self._upward
        top = depth[self._tree.lca(a, b)]
        return self._op(upward.prod(a, depth[a] - top + self._on_vertices), upward.prod(b, depth[b] - top))
