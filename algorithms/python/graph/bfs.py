# Shortest paths by number of edges (breadth-first search).
# Also: breadth_first_search, unweighted_shortest_path, multi_source_bfs
# Complexity: O(n + m)
#
# breadth_first_search(graph, source): weights are ignored. The source is a vertex or an iterable of them.
#   The result has distance[v] (infinity without a path), parent[v], reached(v) and path_to(v).
#
# Example:
#   paths = breadth_first_search([[1], [2], [0], [0]], 0)
#   assert paths.distance[2] == 2 and not paths.reached(3)
from collections.abc import Iterable
from typing import Union

from adjacency import AdjacencyLists, lists_without_weights
from shortest_paths import ShortestPaths


def breadth_first_search(graph: AdjacencyLists, source: Union[int, Iterable[int]]) -> ShortestPaths:
    graph = lists_without_weights(graph)
    paths = ShortestPaths(len(graph), source)
    distance, parent, queue = paths.distance, paths.parent, paths.sources[:]
    for v in queue:
        reach = distance[v] + 1
        for to in graph[v]:
            if reach < distance[to]:
                distance[to] = reach
                parent[to] = v
                queue.append(to)
    return paths
