# Connected components of an undirected graph, and its two-colouring if it is bipartite.
# Also: connected_components, is_bipartite, two_coloring, bipartite_check, odd_cycle_check
# Complexity: O(n + m)
#
# connected_components(graph): has count, id[v] and groups(), numbered by their smallest vertices. A vertex
#   without edges is a component, even an unused vertex 0.
# bipartite_coloring(graph): 0 or 1 for each vertex, differing across every edge; None with an odd cycle.
#
# Example:
#   assert connected_components([[2], [], [0]]).groups() == [[0, 2], [1]]
#   assert bipartite_coloring([[2], [], [0]]) == [0, 0, 1]
from typing import Optional

from adjacency import AdjacencyLists, lists_without_weights
from vertex_partition import GraphComponents


def _components_flood(graph: AdjacencyLists) -> list[int]:
    """For each vertex, twice the number of its component plus the parity of its depth."""
    label, count = [-1] * len(graph), 0
    for root in range(len(graph)):
        if label[root] != -1:
            continue
        label[root], queue = 2 * count, [root]
        count += 1
        for v in queue:
            for to in graph[v]:
                if label[to] == -1:
                    label[to] = label[v] ^ 1
                    queue.append(to)
    return label


def connected_components(graph: AdjacencyLists) -> GraphComponents:
    ids = [label >> 1 for label in _components_flood(lists_without_weights(graph))]
    return GraphComponents(max(ids, default=-1) + 1, ids)


def bipartite_coloring(graph: AdjacencyLists) -> Optional[list[int]]:
    graph = lists_without_weights(graph)
    color = [label & 1 for label in _components_flood(graph)]
    return color if all(color[v] != color[to] for v in range(len(graph)) for to in graph[v]) else None
