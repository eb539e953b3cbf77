# Bridges, articulation points, and two-edge-connected and biconnected components.
# Also: bridges, articulation_points, cut_vertices, biconnected_components, two_edge_connected_components, bcc
# Complexity: O(n + m) for each call
#
# LowLink(n, edges), LowLink(graph): an undirected graph. It may have loops, parallel edges and several
#   components. The edges of adjacency lists are numbered as in edge_triples.
#   bridges(): the indices of the edges whose removal splits a component, ascending.
#   bridge_ends(): the same edges as pairs (a, b) with a < b, ascending.
#   articulation_points(): the vertices whose removal splits a component, ascending.
#   two_edge_components(): what stays connected without the bridges. Has count, id[v] and groups().
#   biconnected_components(): the vertices of each block. An isolated vertex is a block.
#
# Example:
#   graph = LowLink(4, [(0, 1), (1, 2), (2, 0), (2, 3)])
#   assert graph.bridges() == [3] and graph.articulation_points() == [2]
#   assert graph.two_edge_components().count == 2 and len(graph.biconnected_components()) == 2
from collections.abc import Sequence
from typing import Any, Optional

from edge_list import edge_triples, incidence_lists
from vertex_partition import GraphComponents


class LowLink:
    def __init__(self, n: Any, edges: Optional[Sequence[Sequence[Any]]] = None) -> None:
        if edges is None:
            n, edges = len(n), edge_triples(n, False)
        leaving, cursor = incidence_lists(n, edges, False), [0] * n
        # Of a depth-first forest. low[v] is the least depth that v's subtree reaches by one edge outside the forest.
        order, parent, parent_edge, depth, low = [], [-1] * n, [-1] * n, [-1] * n, [0] * n
        for v in range(n):
            if depth[v] != -1:
                continue
            depth[v] = 0
            order.append(v)
            while v != -1:
                if cursor[v] == len(leaving[v]):
                    if parent[v] != -1:
                        low[parent[v]] = min(low[parent[v]], low[v])
                    v = parent[v]
                    continue
                e = leaving[v][cursor[v]]
                cursor[v] += 1
                to = edges[e][0] + edges[e][1] - v
                if depth[to] == -1:
                    parent[to], parent_edge[to] = v, e
                    low[to] = depth[to] = depth[v] + 1
                    order.append(to)
                    v = to
                elif e != parent_edge[v]:
                    low[v] = min(low[v], depth[to])
        self._order, self._parent, self._parent_edge = order, parent, parent_edge
        self._rise: list[int] = [depth[v] - low[v] for v in range(n)]  # 0 below a bridge, at most 1 atop a block.

    def bridges(self) -> list[int]:
        return sorted(e for v, e in enumerate(self._parent_edge) if e != -1 and self._rise[v] == 0)

    def bridge_ends(self) -> list[tuple[int, int]]:
        return sorted((min(v, up), max(v, up)) for v, up in enumerate(self._parent) if up != -1 and self._rise[v] == 0)

    def articulation_points(self) -> list[int]:
        blocks = [int(above != -1) for above in self._parent]
        for v, above in enumerate(self._parent):
            if above != -1 and self._rise[v] <= 1:
                blocks[above] += 1
        return [v for v, count in enumerate(blocks) if count >= 2]

    def two_edge_components(self) -> GraphComponents:
        ids, count = [0] * len(self._order), 0
        for v in self._order:
            ids[v] = ids[self._parent[v]] if self._rise[v] else count
            count += self._rise[v] == 0
        return GraphComponents(count, ids)

    def biconnected_components(self) -> list[list[int]]:
        order, parent, block_of = self._order, self._parent, [0] * len(self._order)
        blocks: list[list[int]] = []
        for i, v in enumerate(order):
            if parent[v] == -1:
                if i + 1 == len(order) or parent[order[i + 1]] != v:
                    blocks.append([v])
            elif self._rise[v] <= 1:
                block_of[v] = len(blocks)
                blocks.append([parent[v], v])
            else:
                block_of[v] = block_of[parent[v]]
                blocks[block_of[v]].append(v)
        return blocks
