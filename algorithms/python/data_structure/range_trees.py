# Ready-made segment trees: range add and range assign, with range minimum, maximum or sum.
# Also: range_add, range_assign, range_min, range_max, range_sum, starry_sky_tree
# Complexity: O(n) to build, O(log n) per operation
#
# RangeMinTree(n), RangeMinTree(values): n zeros, or the given numbers. On PyPy, a large integer is a much
#   faster item than infinity.
#   add(l, r, x): adds x to every item of [l, r).
#   assign(l, r, x): sets every item of [l, r) to x.
#   prod(l, r): the minimum of [l, r); infinity if l == r.
#   get, set, all_prod, max_right, min_left: as in LazySegmentTree.
# RangeMaxTree: the same with the maximum; minus infinity if l == r.
# RangeSumTree: the same with the sum.
#
# Example:
#   sums = RangeSumTree(5)
#   sums.assign(0, 4, 2)
#   sums.add(3, 5, 10)
#   assert sums.prod(2, 5) == 24 and RangeMinTree([5, 3, 8]).prod(0, 3) == 3
from collections.abc import Callable, Iterable
from typing import Union


class _range_trees_Tree:
    """Its lists hold no tuple and no infinity, either of which makes PyPy box every number."""

    identity: float
    op: Callable[[float, float], float]
    is_sum = False

    def __init__(self, values: Union[int, Iterable[float]]) -> None:
        items: list[float] = [0] * values if isinstance(values, int) else list(values)
        self.n = n = len(items)
        self.height = max(n - 1, 0).bit_length()
        self.leaves = leaves = 1 << self.height
        # The root is 1, and node k has the children 2k and 2k + 1. The leaves past the end are zeros in a
        # sum, and otherwise copies of the last item.
        self.tree = [0] * leaves + items + [0 if self.is_sum or n == 0 else items[-1]] * (leaves - n)
        # The update that a node's children still lack: whether to clear them to zeros, and then the amount to add.
        self.cleared = [False] * (2 * leaves)
        self.amount: list[float] = [0] * (2 * leaves)
        self.has_assigned = False  # Additions commute, so until then nothing needs pushing down.
        for node in range(leaves - 1, 0, -1):
            self.tree[node] = self.op(self.tree[2 * node], self.tree[2 * node + 1])

    def add(self, l: int, r: int, x: float) -> None:
        self.apply(l, r, (False, x))

    def assign(self, l: int, r: int, x: float) -> None:
        self.apply(l, r, (True, x))

    def get(self, i: int) -> float:
        return self.prod(i, i + 1)

    def set(self, i: int, x: float) -> None:
        self.assign(i, i + 1, x)

    def all_prod(self) -> float:
        return self.tree[1] if self.n else self.identity

    def apply(self, l: int, r: int, change: tuple[bool, float]) -> None:
        assert 0 <= l <= r <= self.n
        if l == r:
            return
        clears, x = change
        first = self.leaves + l
        last = self.leaves + (self.leaves if r == self.n and not self.is_sum else r) - 1
        self.has_assigned |= clears
        if self.has_assigned:
            self._push_path(first)
            self._push_path(last)
        self._update(first, 1, clears, x)
        if first != last:
            self._update(last, 1, clears, x)
        width = 1
        while first ^ last > 1:
            # Node 0 is a dummy: picking it needs no branch, which is much faster on PyPy.
            self._update((first + 1) * (~first & 1), width, clears, x)
            self._update((last - 1) * (last & 1), width, clears, x)
            first, last, width = first >> 1, last >> 1, 2 * width
            self._pull(first, width)
            self._pull(last, width)
        self.tree[0] = self.amount[0] = 0
        while first := first >> 1:
            width *= 2
            self._pull(first, width)

    def prod(self, l: int, r: int) -> float:
        # Pushes nothing: the changes on the way up act on the partial products.
        assert 0 <= l <= r <= self.n
        if l == r:
            return self.identity
        tree, op = self.tree, self.op
        first, last = self.leaves + l, self.leaves + r - 1
        left, right, width = tree[first], tree[last], 1
        while first ^ last > 1:
            if not first & 1:
                left = op(left, tree[first + 1])
            if last & 1:
                right = op(tree[last - 1], right)
            first, last, width = first >> 1, last >> 1, 2 * width
            left = self._changed(first, left, (~l & (width - 1)) + 1)
            right = self._changed(last, right, ((r - 1) & (width - 1)) + 1)
        if first != last:
            left = op(left, right)
        while first := first >> 1:
            left = self._changed(first, left, r - l)
        return left

    def max_right(self, l: int, ok: Callable[[float], bool]) -> int:
        assert 0 <= l <= self.n and ok(self.identity)
        return self._first_failure(l, 1, ok, self.n) if l < self.n else l

    def min_left(self, r: int, ok: Callable[[float], bool]) -> int:
        assert 0 <= r <= self.n and ok(self.identity)
        return self._first_failure(r - 1, -1, ok, -1) + 1 if r else 0

    def _first_failure(self, i: int, step: int, ok: Callable[[float], bool], end: int) -> int:
        """Takes in items from i on, rightwards or leftwards, and returns the one that makes the total fail."""
        node, width, total = self.leaves + i, 1, self.identity
        near = 0 if step > 0 else 1  # The child that comes first.
        self._push_path(node)
        while True:
            if ok(longer := self.op(total, self.tree[node])):
                total, i = longer, i + step * width
                if not 0 <= i < self.n:
                    return end
                node += step
                while node & 1 == near:
                    node, width = node >> 1, 2 * width
            elif width == 1:
                return i
            else:
                width >>= 1
                self._push(node, width)
                node = 2 * node + near

    def _changed(self, node: int, x: float, length: int) -> float:
        gain = self.amount[node] * length if self.is_sum else self.amount[node]
        return gain if self.has_assigned and self.cleared[node] else x + gain

    def _update(self, node: int, width: int, clears: bool, x: float) -> None:
        gain = x * width if self.is_sum else x
        if clears:
            self.tree[node], self.amount[node], self.cleared[node] = gain, x, True
        else:
            self.tree[node] += gain
            self.amount[node] += x

    def _pull(self, node: int, width: int) -> None:
        self.tree[node] = self._changed(node, self.op(self.tree[2 * node], self.tree[2 * node + 1]), width)

    def _push(self, node: int, child_width: int) -> None:
        clears, x = self.cleared[node], self.amount[node]
        if clears or x:
            self._update(2 * node, child_width, clears, x)
            self._update(2 * node + 1, child_width, clears, x)
            self.cleared[node], self.amount[node] = False, 0

    def _push_path(self, leaf: int) -> None:
        for level in range(self.height, 0, -1):
            self._push(leaf >> level, 1 << (level - 1))


class RangeMinTree(_range_trees_Tree):
    identity = float("inf")
    op = staticmethod(lambda a, b: a if a < b else b)


class RangeMaxTree(_range_trees_Tree):
    identity = float("-inf")
    op = staticmethod(lambda a, b: a if a > b else b)


class RangeSumTree(_range_trees_Tree):
    identity, is_sum = 0, True
    op = staticmethod(lambda a, b: a + b)
