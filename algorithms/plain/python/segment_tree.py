# A segment tree in its textbook form, to read and change.
#
# PlainSegmentTree(n): set(i, x) writes item i, and prod(l, r) combines [l, r).
#   It adds numbers. For anything else, change identity and op.
class PlainSegmentTree:
    identity = 0

    def op(self, a: int, b: int) -> int:
        return a + b

    def __init__(self, n: int) -> None:
        self.leaves = 1 << (n - 1).bit_length()
        self.tree = [self.identity] * (2 * self.leaves)  # The root is 1, and node k has the children 2k and 2k + 1.

    def set(self, i: int, x: int) -> None:
        k = self.leaves + i
        self.tree[k] = x
        while k > 1:
            k //= 2
            self.tree[k] = self.op(self.tree[2 * k], self.tree[2 * k + 1])

    def get(self, i: int) -> int:
        return self.tree[self.leaves + i]

    def prod(self, l: int, r: int) -> int:
        from_left = from_right = self.identity
        l, r = l + self.leaves, r + self.leaves
        while l < r:
            if l % 2:
                from_left = self.op(from_left, self.tree[l])
            if r % 2:
                from_right = self.op(self.tree[r - 1], from_right)
            l, r = (l + 1) // 2, r // 2
        return self.op(from_left, from_right)
