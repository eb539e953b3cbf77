# Disjoint sets: merge groups and ask whether two items are in the same one.
# Also: unionfind, union_find, uf, disjoint_set, disjoint_set_union
# Complexity: O(alpha(n)) amortized per operation
#
# Dsu(n): items 0..n-1, each in a group of its own.
#   find(x): the leader of x's group.
#   merge(a, b): joins two groups; False if they were one already.
#   same(a, b): whether a and b are in one group.
#   size(x): the number of items in x's group.
#   count(): the number of groups.
#   groups(): every group, ascending, in the order of their smallest items. O(n).
#
# Example:
#   sets = Dsu(4)
#   assert sets.merge(0, 2) and not sets.merge(2, 0)
#   assert sets.same(0, 2) and sets.size(2) == 2 and sets.count() == 3


class Dsu:
    def __init__(self, n: int) -> None:
        self.parent = [-1] * n  # For a leader, minus the size of its group.
        self.group_count = n

    def find(self, x: int) -> int:
        assert x >= 0
        parent = self.parent
        while (above := parent[x]) >= 0:
            if (top := parent[above]) < 0:
                return above
            parent[x] = top
            x = top
        return x

    def merge(self, a: int, b: int) -> bool:
        a, b = self.find(a), self.find(b)
        if a == b:
            return False
        parent = self.parent
        if parent[a] > parent[b]:
            a, b = b, a
        parent[a] += parent[b]
        parent[b] = a
        self.group_count -= 1
        return True

    def same(self, a: int, b: int) -> bool:
        return self.find(a) == self.find(b)

    def size(self, x: int) -> int:
        return -self.parent[self.find(x)]

    def count(self) -> int:
        return self.group_count

    def groups(self) -> list[list[int]]:
        result: list[list[int]] = []
        place = [-1] * len(self.parent)
        for x in range(len(self.parent)):
            leader = self.find(x)
            if place[leader] < 0:
                place[leader] = len(result)
                result.append([])
            result[place[leader]].append(x)
        return result
