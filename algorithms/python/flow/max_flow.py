# Maximum flow and minimum cut (Dinic).
# Also: maxflow, mf_graph, dinic, min_cut, push_relabel, edmonds_karp, ford_fulkerson, mincut, maximum_flow
# Complexity: O(n^2 m), and usually far less; O(m sqrt m) with unit capacities
#
# MaxFlow(n): a directed network with integer capacities.
#   add_edge(from_, to, capacity): returns the edge's index, counting from 0.
#   flow(source, sink, limit=None): sends as much more as it can, up to the limit, and returns that amount.
#     Edges may be added or changed between calls.
#   min_cut(source): for each vertex, whether more could be sent to it. After a flow without a limit, that is
#     the smallest source side of a minimum cut.
#   edge(i), edges(): named tuples (from_, to, capacity, flow).
#   change_edge(i, capacity, flow): sets both, and leaves the other edges alone.
#
# Example:
#   network = MaxFlow(3)
#   network.add_edge(0, 1, 5)
#   network.add_edge(1, 2, 3)
#   assert network.flow(0, 2) == 3 and network.edge(0).flow == 3
#   assert network.min_cut(0) == [True, True, False]
from typing import NamedTuple, Optional


class MaxFlow:
    class Edge(NamedTuple):
        from_: int
        to: int
        capacity: int
        flow: int

    def __init__(self, n: int) -> None:
        self._n = n
        self._leaving: list[list[int]] = [[] for _ in range(n)]
        self._head: list[int] = []  # By arc. Arc a ^ 1 is the reverse of arc a.
        self._residual: list[int] = []

    def add_edge(self, from_: int, to: int, capacity: int) -> int:
        assert 0 <= from_ < self._n and 0 <= to < self._n and capacity >= 0
        arc = len(self._head)
        self._leaving[from_].append(arc)
        self._leaving[to].append(arc + 1)
        self._head += to, from_
        self._residual += capacity, 0
        return arc >> 1

    def flow(self, source: int, sink: int, limit: Optional[int] = None) -> int:
        assert 0 <= source < self._n and 0 <= sink < self._n and source != sink
        if limit is None:
            limit = sum(self._residual[arc] for arc in self._leaving[source])
        total = 0
        while total < limit and (level := self._levels(source, sink))[sink] != -1:
            total += self._blocking_flow(level, source, sink, limit - total)
        return total

    def min_cut(self, source: int) -> list[bool]:
        return [level != -1 for level in self._levels(source, -1)]

    def edge(self, i: int) -> Edge:
        assert 0 <= 2 * i < len(self._head)
        flow = self._residual[2 * i + 1]
        return self.Edge(self._head[2 * i + 1], self._head[2 * i], self._residual[2 * i] + flow, flow)

    def edges(self) -> list[Edge]:
        return [self.edge(i) for i in range(len(self._head) // 2)]

    def change_edge(self, i: int, capacity: int, flow: int) -> None:
        assert 0 <= 2 * i < len(self._head) and 0 <= flow <= capacity
        self._residual[2 * i], self._residual[2 * i + 1] = capacity - flow, flow

    def _levels(self, source: int, sink: int) -> list[int]:
        leaving, head, residual = self._leaving, self._head, self._residual
        level, queue = [-1] * self._n, [source]
        level[source] = 0
        for v in queue:
            for arc in leaving[v]:
                if residual[arc] and level[to := head[arc]] == -1:
                    level[to] = level[v] + 1
                    if to == sink:
                        return level
                    queue.append(to)
        return level

    def _blocking_flow(self, level: list[int], source: int, sink: int, limit: int) -> int:
        """Searches back from the sink, since every vertex with a level has a way to the source."""
        leaving, head, residual = self._leaving, self._head, self._residual
        cursor, total, v = [0] * self._n, 0, sink
        path: list[int] = []
        while total < limit:
            arcs, below = leaving[v], level[v] - 1
            for i in range(cursor[v], len(arcs)):
                arc = arcs[i]
                if level[head[arc]] == below and residual[arc ^ 1]:
                    cursor[v], v = i, head[arc]
                    path.append(arc ^ 1)
                    break
            else:
                if v == sink:
                    break
                level[v], v = -1, head[path.pop()]
            if v == source:
                amount, kept = limit - total, 0
                for i, arc in enumerate(path):
                    if residual[arc] < amount:
                        amount, kept = residual[arc], i
                for arc in path:
                    residual[arc] -= amount
                    residual[arc ^ 1] += amount
                total, v = total + amount, head[path[kept]]
                del path[kept:]
        return total
