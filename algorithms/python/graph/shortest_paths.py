# The result of a shortest-path search: distances, parents and the paths themselves.
# Also: restore_path, shortest_path_tree
# Complexity: O(length) for a path
# Rare: yes
#
# ShortestPaths(n, source): the state before a search from a vertex, or from an iterable of them.
#   sources: those vertices.
#   distance[v]: from the nearest source; `unreachable`, which is infinity, without a path.
#   parent[v]: the vertex before v on a shortest path, or -1.
#   reached(v): whether a path to v exists.
#   path_to(v): the vertices from a source to v, or none. The distance must not be `unbounded`, which is
#     minus infinity and stands behind a negative cycle.
#
# Example:
#   paths = ShortestPaths(3, 0)
#   paths.distance[2], paths.parent[2] = 7, 0
#   assert paths.path_to(2) == [0, 2] and not paths.reached(1)
from collections.abc import Iterable
from typing import Union


class ShortestPaths:
    unreachable = float("inf")
    unbounded = -unreachable

    def __init__(self, n: int, source: Union[int, Iterable[int]]) -> None:
        self.sources = list(source) if isinstance(source, Iterable) else [source]
        self.distance = [self.unreachable] * n
        self.parent = [-1] * n
        for v in self.sources:
            assert 0 <= v < n
            self.distance[v] = 0

    def reached(self, v: int) -> bool:
        return self.distance[v] != self.unreachable

    def path_to(self, v: int) -> list[int]:
        assert self.distance[v] != self.unbounded
        path = []
        while v != -1 and self.reached(v):
            path.append(v)
            v = self.parent[v]
        return path[::-1]
