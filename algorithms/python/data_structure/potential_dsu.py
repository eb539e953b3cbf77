# Disjoint sets that know the differences between the unknown values of their items.
# Also: weighted_dsu, weighted_unionfind, unionfind_with_potential, dsu_with_potential, weighted_uf
# Complexity: O(alpha(n)) amortized per operation
#
# PotentialDsu(n, modulus=0): items 0..n-1 with unknown integer values, taken modulo the modulus unless it is 0.
#   merge(a, b, d): records value[a] - value[b] == d. If that contradicts what is known, it changes
#     nothing and returns False.
#   difference(a, b): value[a] - value[b]. The items must be in one group.
#   find(x), same(a, b), size(x): as in Dsu.
#
# Example:
#   heights = PotentialDsu(3)
#   assert heights.merge(0, 1, 5) and heights.merge(1, 2, -2)
#   assert heights.difference(0, 2) == 3 and not heights.merge(2, 0, 3)


class PotentialDsu:
    def __init__(self, n: int, modulus: int = 0) -> None:
        self.parent = [-1] * n  # For a leader, minus the size of its group.
        self.offset = [0] * n  # value[x] - value[parent[x]]
        self.modulus = modulus

    def find(self, x: int) -> int:
        return self._climb(x)[0]

    def same(self, a: int, b: int) -> bool:
        return self.find(a) == self.find(b)

    def size(self, x: int) -> int:
        return -self.parent[self.find(x)]

    def difference(self, a: int, b: int) -> int:
        (leader, above_a), (other, above_b) = self._climb(a), self._climb(b)
        assert leader == other
        return self._reduced(above_a - above_b)

    def merge(self, a: int, b: int, d: int) -> bool:
        (upper, above_a), (lower, above_b) = self._climb(a), self._climb(b)
        gap = self._reduced(above_a - above_b - d)  # value[lower] - value[upper]
        if upper == lower:
            return gap == 0
        parent = self.parent
        if parent[upper] > parent[lower]:
            upper, lower, gap = lower, upper, -gap
        parent[upper] += parent[lower]
        parent[lower], self.offset[lower] = upper, gap
        return True

    def _reduced(self, x: int) -> int:
        return x % self.modulus if self.modulus else x

    def _climb(self, x: int) -> tuple[int, int]:
        """The leader, and value[x] - value[leader]."""
        assert x >= 0
        parent, offset, total = self.parent, self.offset, 0
        while (above := parent[x]) >= 0:
            if parent[above] >= 0:
                offset[x] += offset[above]
                parent[x] = parent[above]
            total += offset[x]
            x = parent[x]
        return x, total
