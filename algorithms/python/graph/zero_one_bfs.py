# Shortest paths where every weight is 0 or 1.
# Also: 01bfs, bfs01, deque_bfs
# Complexity: O(n + m)
#
# zero_one_bfs(graph, source): graph[v] lists (to, weight). The source is a vertex or an iterable of them.
#   The result has distance[v] (infinity without a path), parent[v], reached(v) and path_to(v).
#
# Example:
#   assert zero_one_bfs([[(1, 1), (2, 0)], [], [(1, 0)]], 0).distance[1] == 0
from collections.abc import Iterable
from typing import Union

from adjacency import AdjacencyLists, lists_with_weights
from shortest_paths import ShortestPaths


def zero_one_bfs(graph: AdjacencyLists, source: Union[int, Iterable[int]]) -> ShortestPaths:
    graph = lists_with_weights(graph)
    paths = ShortestPaths(len(graph), source)
    distance, parent, layer = paths.distance, paths.parent, paths.sources[:]
    length = 0
    while layer:
        next_layer: list[int] = []
        for v in layer:
            if distance[v] < length:
                continue
            for to, weight in graph[v]:
                assert weight == 0 or weight == 1
                if length + weight < distance[to]:
                    distance[to] = length + weight
                    parent[to] = v
                    (next_layer if weight else layer).append(to)
        layer = next_layer
        length += 1
    return paths
