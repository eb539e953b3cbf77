# Range updates and range products under any operations (segment tree with lazy propagation).
# Also: lazy_segtree, lazysegtree, lazyseg, lazy_propagation, range_update_range_query
# Complexity: O(n) to build, O(log n) per operation
#
# LazySegmentTree(values, identity, op, no_tag, act, compose): a tag describes an update.
#   op(a, b) is associative. act(tag, x), or act(tag, x, length), is the product x of `length` items
#   after the update. compose(newer, older) is the tag that does both. None of them changes its
#   arguments. no_tag changes nothing, and act must accept it. `length` must not have a default value.
#   A count in place of the values gives identities.
#   apply(l, r, tag), apply(i, tag): updates every item of [l, r), or item i.
#   set(i, x), get(i): write and read item i.
#   prod(l, r): op over [l, r), from left to right; the identity if l == r.
#   all_prod(): prod(0, n), in O(1).
#   max_right(l, ok): the largest r with ok(prod(l, r)). ok holds for the identity, and stays
#     false once it is false.
#   min_left(r, ok): the smallest l with ok(prod(l, r)), likewise.
#
# Example:
#   plus = lambda a, b: a + b
#   tree = LazySegmentTree([1, 2, 3, 4], 0, plus, 0, lambda tag, total, length: total + tag * length, plus)
#   tree.apply(1, 3, 10)
#   assert tree.prod(0, 2) == 13 and tree.all_prod() == 30
from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar, Union

_lazy_segment_tree_T = TypeVar("_lazy_segment_tree_T")
_lazy_segment_tree_Tag = TypeVar("_lazy_segment_tree_Tag")


class LazySegmentTree(Generic[_lazy_segment_tree_T, _lazy_segment_tree_Tag]):
    def __init__(
        self,
        values: Union[int, Iterable[_lazy_segment_tree_T]],
        identity: _lazy_segment_tree_T,
        op: Callable[[_lazy_segment_tree_T, _lazy_segment_tree_T], _lazy_segment_tree_T],
        no_tag: _lazy_segment_tree_Tag,
        act: Callable[..., _lazy_segment_tree_T],
        compose: Callable[[_lazy_segment_tree_Tag, _lazy_segment_tree_Tag], _lazy_segment_tree_Tag],
    ) -> None:
        in_order = callable(op) and callable(act) and callable(compose)
        assert in_order, "write LazySegmentTree(values, identity, op, no_tag, act, compose)"
        items = [identity] * values if isinstance(values, int) else list(values)
        self.n, self.identity, self.op, self.no_tag, self.compose = len(items), identity, op, no_tag, compose
        try:
            act(no_tag, identity)
            self.act: Callable[..., _lazy_segment_tree_T] = lambda tag, x, length: act(tag, x)
        except TypeError:  # It needs the length.
            self.act = act
        self.height = max(self.n - 1, 0).bit_length()
        self.leaves = leaves = 1 << self.height
        # The root is 1, and node k has the children 2k and 2k + 1. Leaves are level 0.
        # Node 0 stays the identity: a loop that picks it needs no branch, which is much faster on PyPy.
        self.tree = tree = [identity] * (2 * leaves)
        self.tags = [no_tag] * (2 * leaves)  # tags[k] has acted on node k, but not yet on its children.
        tree[leaves : leaves + self.n] = items
        for node in range(leaves - 1, 0, -1):
            tree[node] = op(tree[2 * node], tree[2 * node + 1])

    def all_prod(self) -> _lazy_segment_tree_T:
        return self.tree[1]

    def get(self, i: int) -> _lazy_segment_tree_T:
        return self.prod(i, i + 1)

    def set(self, i: int, x: _lazy_segment_tree_T) -> None:
        assert 0 <= i < self.n
        i += self.leaves
        self._push_path(i, 0)
        self.tree[i] = x
        self._pull_path(i, self.height)

    def apply(self, l: int, r: Any, tag: Any = ...) -> None:
        if tag is ...:
            r, tag = l + 1, r
        assert 0 <= l <= r <= self.n
        if l == r:
            return
        first, last = l + self.leaves, r - 1 + self.leaves
        fork = ((first ^ last) >> 1).bit_length()  # Their paths join above this level.
        self._push_path(first, fork)
        self._descend(first, fork, [tag, self.no_tag], tag)
        if first != last:
            self._descend(last, fork, [self.no_tag, tag], tag)
        self._pull_path(last, fork)
        self._pull_path(first, self.height)

    def prod(self, l: int, r: int) -> _lazy_segment_tree_T:
        # Pushes nothing: the tags on the way up act on the partial products.
        assert 0 <= l <= r <= self.n
        if l == r:
            return self.identity
        tree, tags, op, act = self.tree, self.tags, self.op, self.act
        first, last = l + self.leaves, r - 1 + self.leaves
        left, right, width = tree[first], tree[last], 1
        while first ^ last > 1:
            left, right = op(left, tree[(first + 1) * (~first & 1)]), op(tree[(last - 1) * (last & 1)], right)
            first, last, width = first >> 1, last >> 1, 2 * width
            left = act(tags[first], left, (~l & (width - 1)) + 1)
            right = act(tags[last], right, ((r - 1) & (width - 1)) + 1)
        if first != last:
            left = op(left, right)
        while first := first >> 1:
            left = act(tags[first], left, r - l)
        return left

    def max_right(self, l: int, ok: Callable[[_lazy_segment_tree_T], bool]) -> int:
        assert 0 <= l <= self.n and ok(self.identity)
        tree, op, leaves, total = self.tree, self.op, self.leaves, self.identity
        if l < self.n:
            self._push_path(leaves + l, 0)
        l += leaves
        while l < leaves + self.n:
            width = l & -l
            node = l // width
            if not ok(longer := op(total, tree[node])):
                while width := width >> 1:
                    self._push(node, width)
                    node *= 2
                    if ok(longer := op(total, tree[node])):
                        total, node = longer, node + 1
                return node - leaves
            total, l = longer, l + width
        return self.n

    def min_left(self, r: int, ok: Callable[[_lazy_segment_tree_T], bool]) -> int:
        assert 0 <= r <= self.n and ok(self.identity)
        tree, op, leaves, total = self.tree, self.op, self.leaves, self.identity
        if r:
            self._push_path(leaves + r - 1, 0)
        while width := r & -r:
            node = (leaves + r - 1) // width
            if not ok(longer := op(tree[node], total)):
                while width := width >> 1:
                    self._push(node, width)
                    node = 2 * node + 1
                    if ok(longer := op(tree[node], total)):
                        total, node = longer, node - 1
                return node + 1 - leaves
            total, r = longer, r - width
        return 0

    def _descend(
        self, leaf: int, top: int, for_sibling: list[_lazy_segment_tree_Tag], tag: _lazy_segment_tree_Tag
    ) -> None:
        """Carries the tags down a path and leaves them beside it. A node's sibling also gets for_sibling[node & 1]."""
        tree, tags, act, compose = self.tree, self.tags, self.act, self.compose
        carried = self.no_tag
        while top:
            top -= 1
            node = leaf >> top
            carried, tags[node >> 1] = compose(carried, tags[node >> 1]), self.no_tag
            owed = compose(for_sibling[node & 1], carried)
            tree[node ^ 1] = act(owed, tree[node ^ 1], 1 << top)
            tags[node ^ 1] = compose(owed, tags[node ^ 1])
        tree[leaf] = act(compose(tag, carried), tree[leaf], 1)

    def _push(self, node: int, child_width: int) -> None:
        tree, tags = self.tree, self.tags
        if (tag := tags[node]) is not self.no_tag:
            tags[node], left, right = self.no_tag, 2 * node, 2 * node + 1
            tree[left], tags[left] = self.act(tag, tree[left], child_width), self.compose(tag, tags[left])
            tree[right], tags[right] = self.act(tag, tree[right], child_width), self.compose(tag, tags[right])

    def _push_path(self, leaf: int, bottom: int) -> None:
        for level in range(self.height, bottom, -1):
            self._push(leaf >> level, 1 << (level - 1))

    def _pull_path(self, node: int, top: int) -> None:
        tree, op = self.tree, self.op
        for _ in range(top):
            node >>= 1
            tree[node] = op(tree[2 * node], tree[2 * node + 1])
