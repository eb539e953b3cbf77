# Disjoint sets in their textbook form, to read and change.
#
# PlainDsu(n): items 0..n-1, each in a group of its own. merge(a, b) is False if they were in one group already.
class PlainDsu:
    def __init__(self, n: int) -> None:
        self.parent = list(range(n))
        self.group_size = [1] * n

    def find(self, x: int) -> int:
        if self.parent[x] != x:
            self.parent[x] = self.find(self.parent[x])
        return self.parent[x]

    def merge(self, a: int, b: int) -> bool:
        a, b = self.find(a), self.find(b)
        if a == b:
            return False
        if self.group_size[a] < self.group_size[b]:
            a, b = b, a
        self.parent[b] = a  # From here on, a leads both groups.
        self.group_size[a] += self.group_size[b]
        return True

    def same(self, a: int, b: int) -> bool:
        return self.find(a) == self.find(b)

    def size(self, x: int) -> int:
        return self.group_size[self.find(x)]
