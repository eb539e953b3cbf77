# Range products under any associative operation, of an array whose items change.
# Also: segtree, seg, point_set_range_query, monoid
# Complexity: O(n) to build, O(log n) per operation
#
# SegmentTree(n, identity, op), SegmentTree(values, identity, op): n identities, or the given values.
#   op(a, b) is associative, need not commute, and does not change its arguments.
#   set(i, x), get(i): write and read item i.
#   prod(l, r): op over [l, r), from left to right; the identity if l == r.
#   all_prod(): prod(0, n), in O(1).
#   max_right(l, ok): the largest r with ok(prod(l, r)). ok holds for the identity, and stays
#     false once it is false.
#   min_left(r, ok): the smallest l with ok(prod(l, r)), likewise.
#
# Example:
#   tree = SegmentTree([3, 1, 4, 1, 5], 0, max)
#   tree.set(1, 2)
#   assert tree.prod(0, 2) == 3 and tree.max_right(0, lambda top: top < 5) == 4
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar, Union

_segment_tree_T = TypeVar("_segment_tree_T")


class SegmentTree(Generic[_segment_tree_T]):
    def __init__(
        self,
        values: Union[int, Iterable[_segment_tree_T]],
        identity: _segment_tree_T,
        op: Callable[[_segment_tree_T, _segment_tree_T], _segment_tree_T],
    ) -> None:
        assert callable(op), "write SegmentTree(values or n, identity, op)"
        items = [identity] * values if isinstance(values, int) else list(values)
        self.n, self.identity, self.op = len(items), identity, op
        self.leaves = leaves = 1 << max(self.n - 1, 0).bit_length()
        # The root is 1, and node k has the children 2k and 2k + 1.
        self.tree = tree = [identity] * (2 * leaves)
        tree[leaves : leaves + self.n] = items
        for node in range(leaves - 1, 0, -1):
            tree[node] = op(tree[2 * node], tree[2 * node + 1])

    def all_prod(self) -> _segment_tree_T:
        return self.tree[1]

    def get(self, i: int) -> _segment_tree_T:
        assert 0 <= i < self.n
        return self.tree[self.leaves + i]

    def set(self, i: int, x: _segment_tree_T) -> None:
        assert 0 <= i < self.n
        tree, op = self.tree, self.op
        i += self.leaves
        tree[i] = x
        while i := i >> 1:
            tree[i] = op(tree[2 * i], tree[2 * i + 1])

    def prod(self, l: int, r: int) -> _segment_tree_T:
        assert 0 <= l <= r <= self.n
        tree, op = self.tree, self.op
        l += self.leaves
        r += self.leaves
        # Both ends jump by their lowest set bit, and meet at the roundest number between them.
        middle = r & -(1 << ((l - 1) ^ r).bit_length() - 1)
        left = right = self.identity
        while l < middle:
            width = l & -l
            left = op(left, tree[l // width])
            l += width
        while r > middle:
            width = r & -r
            r -= width
            right = op(tree[r // width], right)
        return op(left, right)

    def max_right(self, l: int, ok: Callable[[_segment_tree_T], bool]) -> int:
        assert 0 <= l <= self.n and ok(self.identity)
        tree, op, leaves, total = self.tree, self.op, self.leaves, self.identity
        l += leaves
        while l < leaves + self.n:
            node = l // (l & -l)
            if not ok(longer := op(total, tree[node])):
                while node < leaves:
                    node *= 2
                    if ok(longer := op(total, tree[node])):
                        total, node = longer, node + 1
                return node - leaves
            total, l = longer, l + (l & -l)
        return self.n

    def min_left(self, r: int, ok: Callable[[_segment_tree_T], bool]) -> int:
        assert 0 <= r <= self.n and ok(self.identity)
        tree, op, leaves, total = self.tree, self.op, self.leaves, self.identity
        while r:
            node = (leaves + r - 1) // (r & -r)
            if not ok(longer := op(tree[node], total)):
                while node < leaves:
                    node = 2 * node + 1
                    if ok(longer := op(tree[node], total)):
                        total, node = longer, node - 1
                return node + 1 - leaves
            total, r = longer, r & (r - 1)
        return 0
