# The k-th successor, and a sum, maximum or other product along the way (doubling).
# Also: doubling, kth_successor, jump_pointers, binary_jumping
# Complexity: O(n log k) time and memory for the largest k asked, O(log k) per query
#
# BinaryLifting(next), BinaryLifting(next, values, identity, op): a step leads from v to next[v], or nowhere for
#   -1, and has the value values[v]. op is associative and need not commute.
#   jump(v, k): the vertex after k steps, or -1.
#   prod(v, k): op over the values of the first k steps, in order. A step to -1 counts, and is the last.
#   max_steps(v, limit, ok): the largest k <= limit for which jump(v, k) is a vertex and
#     ok(jump(v, k), prod(v, k)) holds. ok is taken to hold for k = 0, and stays false once it is false.
#
# Example:
#   assert BinaryLifting([1, 2, 1]).jump(0, 10**18) == 2
#   walk = BinaryLifting([1, 2, 1], [5, 1, 10], 0, lambda a, b: a + b)
#   assert walk.prod(0, 4) == 17 and walk.max_steps(0, 100, lambda v, total: total < 17) == 3
from collections.abc import Callable, Iterable
from typing import Any


class BinaryLifting:
    def __init__(
        self,
        next: Iterable[int],
        values: Iterable[Any] = (),
        identity: Any = 0,
        op: Callable[[Any, Any], Any] = lambda a, b: a + b,
    ) -> None:
        # [level][v] is about 2^level steps from v. A level is built when it is first needed.
        self._target, self._product = [list(next)], [list(values)]
        self._identity, self._op, n = identity, op, len(self._target[0])
        assert all(-1 <= to < n for to in self._target[0]) and len(self._product[0]) in (0, n)

    def jump(self, v: int, k: int) -> int:
        assert v >= 0 and k >= 0
        for level in range(k.bit_length()):
            if k >> level & 1 and v != -1:
                v = self._targets(level)[v]
        return v

    def prod(self, v: int, k: int) -> Any:
        assert v >= 0 and k >= 0 and self._product[0]
        total = self._identity
        for level in range(k.bit_length()):
            if k >> level & 1 and v != -1:
                total, v = self._op(total, self._products(level)[v]), self._targets(level)[v]
        return total

    def max_steps(self, v: int, limit: int, ok: Callable[[int, Any], bool]) -> int:
        assert v >= 0 and limit >= 0
        total, steps = self._identity, 0
        level, growing = 0, True  # Growing the steps first leaves the levels above the answer unbuilt.
        while level >= 0:
            to = self._targets(level)[v] if steps + (1 << level) <= limit else -1
            longer = self._op(total, self._products(level)[v]) if to != -1 and self._product[0] else total
            if to != -1 and ok(to, longer):
                v, total, steps = to, longer, steps + (1 << level)
            else:
                growing = False
            level += 1 if growing else -1
        return steps

    def _targets(self, level: int) -> list[int]:
        while len(self._target) <= level:
            row = self._target[-1]
            self._target.append([-1 if to == -1 else row[to] for to in row])
        return self._target[level]

    def _products(self, level: int) -> list[Any]:
        while len(self._product) <= level:
            row, halfway = self._product[-1], self._targets(len(self._product) - 1)
            self._product.append([row[v] if to == -1 else self._op(row[v], row[to]) for v, to in enumerate(halfway)])
        return self._product[level]
