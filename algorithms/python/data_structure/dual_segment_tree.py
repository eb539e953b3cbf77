# Range updates of any kind, where only single items are read.
# Also: dual_segtree, dualseg, range_update_point_get
# Complexity: O(n) to build, O(log n) per operation
#
# DualSegmentTree(n, no_tag, compose), DualSegmentTree(values, no_tag, compose): n tags that change nothing, or
#   the given ones. compose(newer, older) is associative, need not commute, and does not change its arguments.
#   apply(l, r, tag), apply(i, tag): replaces each item x of [l, r), or item i, by compose(tag, x).
#   get(i), set(i, x): read and write item i.
#
# Example:
#   painted = DualSegmentTree(5, -1, lambda newer, older: older if newer == -1 else newer)
#   painted.apply(0, 4, 7)
#   painted.apply(2, 3, 9)
#   assert [painted.get(i) for i in range(5)] == [7, 7, 9, 7, -1]
from collections.abc import Callable, Iterable
from typing import Any, Union


class DualSegmentTree:
    def __init__(self, values: Union[int, Iterable[Any]], no_tag: Any, compose: Callable[[Any, Any], Any]) -> None:
        items = [no_tag] * values if isinstance(values, int) else list(values)
        self.n, self.no_tag, self.compose = len(items), no_tag, compose
        self.height = max(self.n - 1, 0).bit_length()
        self.leaves = leaves = 1 << self.height
        # Node k has the children 2k and 2k + 1. A tag is newer than those below it.
        self.tags = [no_tag] * leaves + items + [no_tag] * (leaves - self.n)

    def get(self, i: int) -> Any:
        assert 0 <= i < self.n
        node = self.leaves + i
        x = self.tags[node]
        while node := node >> 1:
            x = self.compose(self.tags[node], x)
        return x

    def set(self, i: int, x: Any) -> None:
        assert 0 <= i < self.n
        self._push_path(self.leaves + i)
        self.tags[self.leaves + i] = x

    def apply(self, l: int, r: Any, tag: Any = ...) -> None:
        if tag is ...:
            r, tag = l + 1, r
        assert 0 <= l <= r <= self.n
        if l == r:
            return
        tags, compose = self.tags, self.compose
        l, r = l + self.leaves, r + self.leaves
        self._push_path(l)
        self._push_path(r - 1)
        while l < r:
            if l & 1:
                tags[l] = compose(tag, tags[l])
            if r & 1:
                tags[r - 1] = compose(tag, tags[r - 1])
            l, r = (l + 1) >> 1, r >> 1

    def _push_path(self, leaf: int) -> None:
        tags, compose = self.tags, self.compose
        for level in range(self.height, 0, -1):
            node = leaf >> level
            if (tag := tags[node]) is not self.no_tag:
                tags[2 * node] = compose(tag, tags[2 * node])
                tags[2 * node + 1] = compose(tag, tags[2 * node + 1])
                tags[node] = self.no_tag
