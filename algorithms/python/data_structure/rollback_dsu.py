# Disjoint sets whose merges can be undone, latest first.
# Also: undo_dsu, dsu_with_rollback, rollback_unionfind, union_find_rollback
# Complexity: O(log n) per operation, O(1) per undone merge
#
# RollbackDsu(n): items 0..n-1, each in a group of its own.
#   find(x), merge(a, b), same(a, b), size(x), count(): as in Dsu.
#   snapshot(): a number that names the present state.
#   rollback(state): undoes every merge since that snapshot. Later snapshots become invalid.
#
# Example:
#   sets = RollbackDsu(3)
#   state = sets.snapshot()
#   sets.merge(1, 2)
#   sets.rollback(state)
#   assert not sets.same(1, 2)


class RollbackDsu:
    def __init__(self, n: int) -> None:
        self.parent = [-1] * n
        self.sizes = [1] * n
        self.history: list[int] = []  # The deposed leaders.

    def find(self, x: int) -> int:
        assert x >= 0
        parent = self.parent
        while parent[x] >= 0:
            x = parent[x]
        return x

    def merge(self, a: int, b: int) -> bool:
        a, b = self.find(a), self.find(b)
        if a == b:
            return False
        if self.sizes[a] < self.sizes[b]:
            a, b = b, a
        self.history.append(b)
        self.parent[b] = a
        self.sizes[a] += self.sizes[b]
        return True

    def same(self, a: int, b: int) -> bool:
        return self.find(a) == self.find(b)

    def size(self, x: int) -> int:
        return self.sizes[self.find(x)]

    def count(self) -> int:
        return len(self.parent) - len(self.history)

    def snapshot(self) -> int:
        return len(self.history)

    def rollback(self, state: int) -> None:
        assert 0 <= state <= len(self.history)
        while len(self.history) > state:
            child = self.history.pop()
            self.sizes[self.parent[child]] -= self.sizes[child]
            self.parent[child] = -1
