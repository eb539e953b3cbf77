# Flow where each edge has a lower bound too: a circulation, or the greatest or least flow.
# Also: lower_bound_flow, flow_with_lower_bounds, flow_with_demands, circulation, min_flow, feasible_flow
# Complexity: two maximum flows for each call
#
# BoundedFlow(n): a directed network of integers.
#   add_edge(from_, to, lower, upper): returns the edge's index, counting from 0.
#   circulate(): whether a flow exists where every vertex sends what it receives.
#   max_flow(source, sink), min_flow(source, sink): the greatest or least amount >= 0 that can be sent; None if
#     none meets the bounds. Each call starts afresh.
#   flow_on(i): the flow on an edge, after a call that succeeded.
#
# Example:
#   network = BoundedFlow(3)
#   network.add_edge(0, 1, 0, 5)
#   network.add_edge(1, 2, 2, 9)
#   assert network.max_flow(0, 2) == 5 and network.min_flow(0, 2) == 2 and network.flow_on(0) == 2
#   assert not network.circulate()
from typing import Optional

from max_flow import MaxFlow


class BoundedFlow:
    def __init__(self, n: int) -> None:
        self._n, self._network = n, MaxFlow(0)
        self._edges: list[tuple[int, int, int, int]] = []

    def add_edge(self, from_: int, to: int, lower: int, upper: int) -> int:
        assert 0 <= from_ < self._n and 0 <= to < self._n and lower <= upper
        self._edges.append((from_, to, lower, upper))
        return len(self._edges) - 1

    def circulate(self) -> bool:
        return self._meet_bounds(self._n, self._n) is not None

    def max_flow(self, source: int, sink: int) -> Optional[int]:
        assert 0 <= source < self._n and 0 <= sink < self._n and source != sink
        amount = self._meet_bounds(source, sink)
        return None if amount is None else amount + self._network.flow(source, sink)

    def min_flow(self, source: int, sink: int) -> Optional[int]:
        assert 0 <= source < self._n and 0 <= sink < self._n and source != sink
        amount = self._meet_bounds(source, sink)
        return None if amount is None else amount - self._network.flow(sink, source, amount)

    def flow_on(self, i: int) -> int:
        return self._network.edge(i).flow + self._edges[i][2]

    def _meet_bounds(self, source: int, sink: int) -> Optional[int]:
        """Sends the lower bounds outright, and evens out the vertices from the new source n to the new sink n + 1."""
        n, excess = self._n, [0] * self._n
        network = self._network = MaxFlow(n + 2)
        for from_, to, lower, upper in self._edges:
            network.add_edge(from_, to, upper - lower)
            excess[from_] -= lower
            excess[to] += lower
        surplus = sum(amount for amount in excess if amount > 0)
        way_back = network.add_edge(sink, source, surplus)
        for v, amount in enumerate(excess):
            if amount > 0:
                network.add_edge(n, v, amount)
            elif amount < 0:
                network.add_edge(v, n + 1, -amount)
        if network.flow(n, n + 1) < surplus:
            return None
        amount = network.edge(way_back).flow
        network.change_edge(way_back, 0, 0)
        return amount
