# Shortest paths with negative weights, and the vertices behind negative cycles (Bellman-Ford).
# Also: spfa, difference_constraints, bellmanford, negative_weights
# Complexity: O(n m), and usually far less
#
# bellman_ford(graph, source): graph[v] lists (to, weight). The source is a vertex or an iterable of them.
#   The result has distance[v], parent[v], reached(v) and path_to(v). The distance is infinity without a
#   path, and minus infinity where a negative cycle makes paths as short as one likes. With floats, a gain as
#   small as a rounding error counts as none.
#
# Example:
#   assert bellman_ford([[(1, -4)], [(2, 1)], [(2, -1)]], 0).distance == [0, -4, -float("inf")]
import collections
from collections.abc import Iterable
from typing import Union

from adjacency import AdjacencyLists, lists_with_weights
from shortest_paths import ShortestPaths


def bellman_ford(graph: AdjacencyLists, source: Union[int, Iterable[int]]) -> ShortestPaths:
    graph, n = lists_with_weights(graph), len(graph)
    paths = ShortestPaths(n, source)
    distance, parent, queue = paths.distance, paths.parent, collections.deque(paths.sources)
    steps, queued = [0] * n, [length == 0 for length in distance]
    while queue:
        v = queue.popleft()
        queued[v] = False
        # A walk of n edges repeats a vertex, and was only taken because that made it shorter.
        if steps[v] >= n:
            distance[v] = paths.unbounded
        for to, weight in graph[v]:
            reach = distance[v] + weight
            if reach < distance[to]:
                if isinstance(reach, float) and distance[to] - reach < 1e-14 * max(abs(reach), abs(weight)):
                    continue
                distance[to], parent[to], steps[to] = reach, v, steps[v] + 1
                if not queued[to]:
                    queued[to] = True
                    queue.append(to)
    return paths
