# Chooses a subset of items at the least cost, where costs depend on pairs (minimum cut).
# Also: psp, burn_bury, moyasu_umeru, closure_problem, maximum_weight_closure, graph_cut
# Complexity: one maximum flow
#
# ProjectSelection(n): items 0..n-1, each chosen or not. Costs are integers, and a profit is a negative cost.
#   add_cost(i, if_chosen, if_not=0): of any sign.
#   add_penalty(i, j, cost): a cost >= 0 if i is chosen and j is not.
#   require(i, j): i may be chosen only together with j.
#   add_pair_cost(i, j, neither, only_j, only_i, both): needs neither + both <= only_i + only_j.
#   reward_all(items, gain), reward_none(items, gain): a gain >= 0 if all of them are chosen, or none is.
#   min_cost(): the pair of the least total and, for each item, whether it is chosen.
#
# Example:
#   plan = ProjectSelection(2)
#   plan.add_cost(0, -10)
#   plan.add_cost(1, 4)
#   plan.require(0, 1)
#   assert plan.min_cost() == (-6, [True, True])
from collections.abc import Iterable
from typing import Optional

from max_flow import MaxFlow


class ProjectSelection:
    def __init__(self, n: int) -> None:
        self._n, self._base = n, 0  # The cost of choosing nothing.
        self._extra = [0] * n  # What choosing each adds to it. Every reward is one more, hidden item.
        self._penalties: list[tuple[int, int, Optional[int]]] = []

    def add_cost(self, i: int, if_chosen: int, if_not: int = 0) -> None:
        assert 0 <= i < self._n
        assert not isinstance(if_chosen - if_not, float), "costs are integers: write 10**18 to forbid a choice"
        self._base += if_not
        self._extra[i] += if_chosen - if_not

    def add_penalty(self, i: int, j: int, cost: int) -> None:
        assert 0 <= i < self._n and 0 <= j < self._n and cost >= 0
        self._penalties.append((i, j, cost))

    def require(self, i: int, j: int) -> None:
        assert 0 <= i < len(self._extra) and 0 <= j < len(self._extra)
        self._penalties.append((i, j, None))

    def add_pair_cost(self, i: int, j: int, neither: int, only_j: int, only_i: int, both: int) -> None:
        assert neither + both <= only_i + only_j, "a minimum cut cannot express these costs"
        self.add_cost(i, both - only_j)
        self.add_cost(j, only_j, neither)
        self.add_penalty(i, j, only_i + only_j - neither - both)

    def reward_all(self, items: Iterable[int], gain: int) -> None:
        assert gain >= 0
        self._extra.append(-gain)
        for i in items:
            self.require(len(self._extra) - 1, i)

    def reward_none(self, items: Iterable[int], gain: int) -> None:
        assert gain >= 0
        self._base -= gain
        self._extra.append(gain)
        for i in items:
            self.require(i, len(self._extra) - 1)

    def min_cost(self) -> tuple[int, list[bool]]:
        source, sink = len(self._extra), len(self._extra) + 1  # The chosen items stay on the source's side.
        network, profits = MaxFlow(sink + 1), 0
        for i, cost in enumerate(self._extra):
            if cost > 0:
                network.add_edge(i, sink, cost)
            elif cost < 0:
                network.add_edge(source, i, -cost)
                profits -= cost
        for i, j, penalty in self._penalties:
            network.add_edge(i, j, profits + 1 if penalty is None else penalty)
        total = self._base - profits + network.flow(source, sink)
        return total, network.min_cut(source)[: self._n]
