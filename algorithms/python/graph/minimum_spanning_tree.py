# The lightest set of edges that connects all that a graph connects (Kruskal).
# Also: mst, kruskal, prim, spanning_forest
# Complexity: O(n + m log m)
#
# minimum_spanning_tree(n, edges): for triples (a, b, weight), the pair of the total weight and the chosen
#   edges' indices, lightest first. Fewer than n - 1 mean a disconnected graph.
# minimum_spanning_tree(graph): the same for adjacency lists, with edges as in edge_triples.
#
# Example:
#   assert minimum_spanning_tree(3, [(0, 1, 5), (1, 2, 1), (0, 2, 2)]) == (3, [1, 2])
from collections.abc import Sequence
from typing import Any, Optional

from dsu import Dsu
from edge_list import edge_triples


def minimum_spanning_tree(n: Any, edges: Optional[Sequence[Sequence[Any]]] = None) -> tuple[float, list[int]]:
    if edges is None:
        n, edges = len(n), edge_triples(n, False)
    weights = [edge[2] if len(edge) > 2 else 1 for edge in edges]
    joined = Dsu(n)
    chosen = [e for e in sorted(range(len(edges)), key=weights.__getitem__) if joined.merge(edges[e][0], edges[e][1])]
    return sum(weights[e] for e in chosen), chosen
