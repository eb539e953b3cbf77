# A graph with edges from every vertex of one range to every vertex of another.
# Also: range_edges, segment_tree_graph, interval_edges
# Complexity: O(n) to build; a range edge adds one vertex and O(log n) edges
#
# RangeEdgeGraph(n): vertices 0..n-1, and helper vertices after them.
#   add_edge(from_, to, weight): one directed edge.
#   add_range_edge(from_l, from_r, to_l, to_r, weight): from all of [from_l, from_r) to all of [to_l, to_r).
#   graph: the adjacency lists, for dijkstra, strongly_connected_components and the like. Among the first n
#     vertices, distances and reachability are those of the edges added.
#
# Example:
#   roads = RangeEdgeGraph(4)
#   roads.add_range_edge(0, 1, 1, 4, 7)
#   assert len(roads.graph) == 13 and roads.graph[0][-1] == (12, 7)


class RangeEdgeGraph:
    def __init__(self, n: int) -> None:
        self._n = n
        self.graph: list[list[tuple[int, float]]] = [[] for _ in range(3 * n)]
        # Two segment trees share the real vertices as leaves. Edges lead down in one, and up in the other.
        self._spreading, self._gathering = [*range(n, 2 * n), *range(n)], [*range(2 * n, 3 * n), *range(n)]
        for node in range(2, 2 * n):
            self.graph[self._spreading[node // 2]].append((self._spreading[node], 0))
            self.graph[self._gathering[node]].append((self._gathering[node // 2], 0))

    def add_edge(self, from_: int, to: int, weight: float) -> None:
        assert 0 <= from_ < self._n and 0 <= to < self._n
        self.graph[from_].append((to, weight))

    def add_range_edge(self, from_l: int, from_r: int, to_l: int, to_r: int, weight: float) -> None:
        into_hub = (len(self.graph), weight)
        self.graph.append([(self._spreading[node], 0) for node in self._cover(to_l, to_r)])
        for node in self._cover(from_l, from_r):
            self.graph[self._gathering[node]].append(into_hub)

    def _cover(self, l: int, r: int) -> list[int]:
        assert 0 <= l <= r <= self._n
        l, r, nodes = l + self._n, r + self._n, []
        while l < r:
            if l % 2:
                nodes.append(l)
            if r % 2:
                nodes.append(r - 1)
            l, r = (l + 1) // 2, r // 2
        return nodes
