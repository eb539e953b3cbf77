# The cycles and tails of a graph where each vertex has one successor, and jumps along it.
# Also: successor_graph, rho_graph, namori
# Complexity: O(n) to build, O(log n) per query
#
# FunctionalGraph(next): v leads to next[v], in [0, n).
#   cycles: the vertices of each cycle, in the order of walking.
#   cycle_of[v]: the index of the cycle that v runs into, which also names its component.
#   tail[v], entry[v]: the number of steps from v to its cycle, and the vertex where it arrives.
#   order: the vertices on cycles, then each other one after its successor. Go backwards for a DP on the trees.
#   on_cycle(v): whether tail[v] is 0.
#   jump(v, k): the vertex after k steps.
#   distance(a, b): the fewest steps from a to b, or -1.
#
# Example:
#   graph = FunctionalGraph([1, 2, 1])
#   assert graph.cycles == [[1, 2]] and graph.tail[0] == 1 and graph.jump(0, 10**18) == 2
#   assert graph.distance(0, 2) == 2 and graph.distance(2, 0) == -1
from collections.abc import Sequence


class FunctionalGraph:
    def __init__(self, next: Sequence[int]) -> None:
        n = len(next)
        indegree = [0] * n
        for to in next:
            assert 0 <= to < n
            indegree[to] += 1
        peeled = [v for v in range(n) if indegree[v] == 0]
        for v in peeled:
            indegree[next[v]] -= 1
            if indegree[next[v]] == 0:
                peeled.append(next[v])
        # place[v] is the index in its cycle. skip[v] leads down the tail, joining two equal skips into one.
        cycle_of, tail, entry, place, skip = [0] * n, [0] * n, list(range(n)), [0] * n, list(range(n))
        self.cycles: list[list[int]] = []
        for v in range(n):
            if indegree[v]:
                self.cycles.append([])
            while indegree[v]:
                indegree[v], cycle_of[v], place[v] = 0, len(self.cycles) - 1, len(self.cycles[-1])
                self.cycles[-1].append(v)
                v = next[v]
        for v in reversed(peeled):
            to = next[v]
            once, twice = skip[to], skip[skip[to]]
            cycle_of[v], tail[v], entry[v] = cycle_of[to], tail[to] + 1, entry[to]
            skip[v] = twice if tail[to] - tail[once] == tail[once] - tail[twice] else to
        self.order = [v for cycle in self.cycles for v in cycle] + peeled[::-1]
        self.cycle_of, self.tail, self.entry = cycle_of, tail, entry
        self._next, self._place, self._skip = list(next), place, skip

    def on_cycle(self, v: int) -> bool:
        return self.tail[v] == 0

    def jump(self, v: int, k: int) -> int:
        assert v >= 0 and k >= 0
        tail, skip, wanted = self.tail, self._skip, self.tail[v] - k
        if wanted <= 0:
            cycle = self.cycles[self.cycle_of[v]]
            return cycle[(self._place[self.entry[v]] - wanted) % len(cycle)]
        while tail[v] > wanted:
            v = skip[v] if tail[skip[v]] >= wanted else self._next[v]
        return v

    def distance(self, a: int, b: int) -> int:
        steps = self.tail[a] - self.tail[b]
        if self.cycle_of[a] != self.cycle_of[b] or steps < 0:
            return -1
        if not self.on_cycle(b):
            return steps if self.jump(a, steps) == b else -1
        return steps + (self._place[b] - self._place[self.entry[a]]) % len(self.cycles[self.cycle_of[a]])
