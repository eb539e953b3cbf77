# Shortest paths where no weight is negative (Dijkstra).
# Also: shortest_path, sssp, dijk, single_source_shortest_path
# Complexity: O(n + m log m)
#
# dijkstra(graph, source): graph[v] lists (to, weight). The source is a vertex or an iterable of them.
#   The result has distance[v] (infinity without a path), parent[v], reached(v) and path_to(v).
#
# Example:
#   paths = dijkstra([[(1, 5), (2, 1)], [], [(1, 2)], []], 0)
#   assert paths.distance[1] == 3 and paths.path_to(1) == [0, 2, 1] and not paths.reached(3)
import heapq
from collections.abc import Iterable
from typing import Any, Union

from adjacency import AdjacencyLists, lists_with_weights
from shortest_paths import ShortestPaths


def dijkstra(graph: AdjacencyLists, source: Union[int, Iterable[int]]) -> ShortestPaths:
    graph, n = lists_with_weights(graph), len(graph)
    paths = ShortestPaths(n, source)
    distance, parent = paths.distance, paths.parent
    # A heap of integers is much quicker than one of pairs.
    packed = all(type(weight) is int for edges in graph for _, weight in edges)
    heap: list[Any] = sorted(v if packed else (0, v) for v in paths.sources)
    while heap:
        length, v = divmod(heapq.heappop(heap), n) if packed else heapq.heappop(heap)
        if length > distance[v]:
            continue
        for to, weight in graph[v]:
            assert weight >= 0
            reach = length + weight
            if reach < distance[to]:
                distance[to] = reach
                parent[to] = v
                heapq.heappush(heap, reach * n + to if packed else (reach, to))
    return paths
