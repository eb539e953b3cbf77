# The block-cut tree and the bridge tree of an undirected graph, as adjacency lists.
# Also: bridge_tree, round_square_tree, two_edge_component_tree
# Complexity: O(n log n + m)
#
# block_cut_forest(graph): for adjacency lists or a LowLink. Node n + i is joined to the vertices of block i of
#   biconnected_components(), except that an isolated vertex gets no edge. The vertices between a and b in the
#   forest are those whose removal separates them.
# bridge_forest(graph): likewise, the pair of the forest that the bridges form between the two-edge-connected
#   components, and each vertex's node in it.
#
# Example:
#   graph = LowLink(4, [(0, 1), (1, 2), (2, 0), (2, 3)])
#   assert bridge_forest(graph) == ([[1], [0]], [0, 0, 0, 1]) and block_cut_forest(graph)[2] == [4, 5]
from typing import Union

from adjacency import AdjacencyLists
from lowlink import LowLink


def block_cut_forest(graph: Union[AdjacencyLists, LowLink]) -> list[list[int]]:
    links = graph if isinstance(graph, LowLink) else LowLink(graph)
    forest: list[list[int]] = [[] for _ in links.two_edge_components().id]
    for block in links.biconnected_components():
        forest.append(block if len(block) > 1 else [])
        for v in forest[-1]:
            forest[v].append(len(forest) - 1)
    return forest


def bridge_forest(graph: Union[AdjacencyLists, LowLink]) -> tuple[list[list[int]], list[int]]:
    links = graph if isinstance(graph, LowLink) else LowLink(graph)
    parts = links.two_edge_components()
    forest: list[list[int]] = [[] for _ in range(parts.count)]
    for a, b in links.bridge_ends():
        forest[parts.id[a]].append(parts.id[b])
        forest[parts.id[b]].append(parts.id[a])
    return forest, parts.id
