# Turns adjacency lists into tuples (from, to, weight), and such edges into numbered lists.
# Also: adjacency_to_edges
# Complexity: O(n + m)
# Rare: yes
#
# edge_triples(graph, directed): in the order of the lists. An undirected edge is listed from both ends, so a
#   loop twice, and comes once with from <= to. An entry that is given adjacency lists numbers edges like this.
# incidence_lists(n, edges, directed): for each vertex, the indices of the edges that leave it.
#
# Example:
#   assert edge_triples([[1], [0]], False) == [(0, 1, 1)] and incidence_lists(2, [(0, 1)], True) == [[0], []]
from collections.abc import Sequence
from typing import Any

from adjacency import AdjacencyLists, lists_with_weights


def edge_triples(graph: AdjacencyLists, directed: bool) -> list[tuple[int, int, Any]]:
    graph, triples, imbalance = lists_with_weights(graph), [], 0
    for v in range(len(graph)):
        loops = 0
        for to, weight in graph[v]:
            imbalance += to - v
            loops += to == v
            if directed or v < to or (v == to and loops % 2):
                triples.append((v, to, weight))
    assert directed or imbalance == 0, "an undirected edge must be listed from both ends"
    return triples


def incidence_lists(n: int, edges: Sequence[Sequence[Any]], directed: bool) -> list[list[int]]:
    leaving: list[list[int]] = [[] for _ in range(n)]
    for e, edge in enumerate(edges):
        assert 0 <= edge[0] < n and 0 <= edge[1] < n
        leaving[edge[0]].append(e)
        if not directed:
            leaving[edge[1]].append(e)
    return leaving
