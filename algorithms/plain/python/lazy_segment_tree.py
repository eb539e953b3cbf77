# A lazy segment tree in its recursive textbook form, to read and change.
#
# PlainLazySegmentTree(values): apply(l, r, f) acts on every item of [l, r), and prod(l, r) combines [l, r).
#   It adds to ranges and sums them. For anything else, change identity, no_tag, op, act and compose.
class PlainLazySegmentTree:
    identity = 0
    no_tag = 0

    def op(self, a: int, b: int) -> int:
        return a + b

    def act(self, f: int, x: int, length: int) -> int:
        return x + f * length

    def compose(self, later: int, earlier: int) -> int:
        return later + earlier

    def __init__(self, values: list[int]) -> None:
        self.n = len(values)
        # Node k covers [low, high), and its children 2k and 2k + 1 cover the halves.
        self.tree = [self.identity] * (4 * self.n)
        self.lazy = [self.no_tag] * (4 * self.n)  # lazy[k] has acted on node k, but not yet on its children.
        if values:
            self._build(values, 1, 0, self.n)

    def apply(self, l: int, r: int, f: int) -> None:
        self._apply(l, r, f, 1, 0, self.n)

    def prod(self, l: int, r: int) -> int:
        return self._prod(l, r, 1, 0, self.n)

    def _build(self, values: list[int], k: int, low: int, high: int) -> None:
        if high - low == 1:
            self.tree[k] = values[low]
            return
        middle = (low + high) // 2
        self._build(values, 2 * k, low, middle)
        self._build(values, 2 * k + 1, middle, high)
        self.tree[k] = self.op(self.tree[2 * k], self.tree[2 * k + 1])

    def _act_on_node(self, k: int, f: int, length: int) -> None:
        self.tree[k] = self.act(f, self.tree[k], length)
        self.lazy[k] = self.compose(f, self.lazy[k])

    def _push(self, k: int, low: int, middle: int, high: int) -> None:
        self._act_on_node(2 * k, self.lazy[k], middle - low)
        self._act_on_node(2 * k + 1, self.lazy[k], high - middle)
        self.lazy[k] = self.no_tag

    def _apply(self, l: int, r: int, f: int, k: int, low: int, high: int) -> None:
        if r <= low or high <= l:
            return
        if l <= low and high <= r:
            self._act_on_node(k, f, high - low)
            return
        middle = (low + high) // 2
        self._push(k, low, middle, high)
        self._apply(l, r, f, 2 * k, low, middle)
        self._apply(l, r, f, 2 * k + 1, middle, high)
        self.tree[k] = self.op(self.tree[2 * k], self.tree[2 * k + 1])

    def _prod(self, l: int, r: int, k: int, low: int, high: int) -> int:
        if r <= low or high <= l:
            return self.identity
        if l <= low and high <= r:
            return self.tree[k]
        middle = (low + high) // 2
        self._push(k, low, middle, high)
        return self.op(self._prod(l, r, 2 * k, low, middle), self._prod(l, r, 2 * k + 1, middle, high))
