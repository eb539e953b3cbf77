# A Fenwick tree in its textbook form, to read and change.
#
# PlainFenwick(n): n zeros. add(i, x) adds x to item i, prefix(r) is the sum of [0, r), and sum(l, r) that of [l, r).
class PlainFenwick:
    def __init__(self, n: int) -> None:
        self.n = n
        self.tree = [0] * (n + 1)  # tree[i] is the sum of [i - (i & -i), i).

    def add(self, i: int, x: int) -> None:
        i += 1
        while i <= self.n:
            self.tree[i] += x
            i += i & -i

    def prefix(self, r: int) -> int:
        total = 0
        while r > 0:
            total += self.tree[r]
            r -= r & -r
        return total

    def sum(self, l: int, r: int) -> int:
        return self.prefix(r) - self.prefix(l)
