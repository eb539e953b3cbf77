# The set of all XORs of some numbers, kept as a basis.
# Also: linear_basis, gf2_basis, max_xor_subset, xor_span, xor_linear_basis
# Complexity: O(rank) a call
#
# XorBasis(): spans only 0. The numbers are ints >= 0 of any width.
#   insert(x): adds x, and tells whether the span grew.
#   contains(x): whether x is the XOR of some of the numbers.
#   rank(): the size of the basis. The span has 2^rank() members.
#   min_xor(x), max_xor(x=0): the least and the greatest x ^ y over the y in the span.
#   kth(k): the k-th smallest member, from 0; kth(0) is 0.
#   vectors(): the basis, ascending. No vector has another's highest bit.
#   intersection(other): the XorBasis of what both span, in O(rank^2).
#
# Example:
#   basis = XorBasis()
#   assert basis.insert(6) and basis.insert(3) and not basis.insert(5)
#   assert basis.max_xor() == 6 and basis.kth(2) == 5 and not basis.contains(1)
class XorBasis:
    def __init__(self) -> None:
        self._basis: list[int] = []

    def insert(self, x: int) -> bool:
        assert x >= 0
        x = self.min_xor(x)
        if x:
            self._basis = sorted([min(v, v ^ x) for v in self._basis] + [x])
        return x != 0

    def contains(self, x: int) -> bool:
        return self.min_xor(x) == 0

    def rank(self) -> int:
        return len(self._basis)

    def min_xor(self, x: int) -> int:
        for v in self._basis:
            if x ^ v < x:
                x ^= v
        return x

    def max_xor(self, x: int = 0) -> int:
        return ~self.min_xor(~x)

    def kth(self, k: int) -> int:
        assert k >> len(self._basis) == 0
        x = 0
        for i, v in enumerate(self._basis):
            if k >> i & 1:
                x ^= v
        return x

    def vectors(self) -> list[int]:
        return self._basis[:]

    def intersection(self, other: "XorBasis") -> "XorBasis":
        common = XorBasis()
        outside: list[tuple[int, int]] = []  # (min_xor(x), x) for some x that other spans
        for x in other._basis:
            rest = self.min_xor(x)
            for known_rest, known in outside:
                if rest ^ known_rest < rest:
                    rest ^= known_rest
                    x ^= known
            if rest:
                outside.append((rest, x))
            else:
                common.insert(x)
        return common
