# Reads the edges of any adjacency lists, weighted or not. Every graph and tree entry takes these.
# Also: adjacency_lists, weighted_graph
# Complexity: O(n + m)
# Rare: yes
#
# AdjacencyLists: graph[v] lists neighbours or pairs (to, weight), or is a dict from `to` to the weight.
# lists_without_weights(graph): the neighbours alone.
# lists_with_weights(graph): pairs (to, weight), where a missing weight is 1.
#
# Example:
#   assert lists_without_weights([[(1, 5)], []]) == [[1], []] and lists_with_weights([[1], []]) == [[(1, 1)], []]
from collections.abc import Collection, Sequence
from typing import Any

AdjacencyLists = Sequence[Collection[Any]]


def _adjacency_has_pairs(graph: AdjacencyLists) -> bool:
    for v in range(len(graph)):
        for edge in graph[v]:
            return hasattr(edge, "__len__")
    return False


def lists_without_weights(graph: AdjacencyLists) -> AdjacencyLists:
    return [[edge[0] for edge in graph[v]] for v in range(len(graph))] if _adjacency_has_pairs(graph) else graph


def lists_with_weights(graph: AdjacencyLists) -> AdjacencyLists:
    if _adjacency_has_pairs(graph):
        return graph
    rows = (graph[v] for v in range(len(graph)))
    return [row.items() if isinstance(row, dict) else [(to, 1) for to in row] for row in rows]
