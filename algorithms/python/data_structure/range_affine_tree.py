# A ready-made segment tree: multiply and add on a range, with range sums, under a modulus.
# Also: range_affine, range_affine_range_sum, range_multiply, range_mul_add
# Complexity: O(n) to build, O(log n) per operation
#
# RangeAffineTree(n, modulus), RangeAffineTree(values, modulus): n zeros, or the given integers.
#   apply(l, r, a, b): replaces every item x of [l, r) by a * x + b.
#   add(l, r, x), multiply(l, r, x), assign(l, r, x): the common cases of that.
#   prod(l, r), sum(l, r): the sum of [l, r).
#   get(i), set(i, x), all_prod(): as in LazySegmentTree.
#
# Example:
#   tree = RangeAffineTree([1, 2, 3], 998244353)
#   tree.apply(0, 2, 10, 5)
#   tree.multiply(1, 3, 2)
#   assert tree.sum(0, 3) == 15 + 50 + 6
from collections.abc import Iterable
from typing import Union

from lazy_segment_tree import LazySegmentTree


class RangeAffineTree:
    def __init__(self, values: Union[int, Iterable[int]], modulus: int) -> None:
        # A tag is a << shift | b, which is several times as fast as a tuple.
        self.modulus = modulus
        self.shift = shift = modulus.bit_length()
        low = (1 << shift) - 1

        def act(f: int, total: int, length: int) -> int:
            return ((f >> shift) * total + (f & low) * length) % modulus

        def compose(f: int, g: int) -> int:
            a = f >> shift
            return a * (g >> shift) % modulus << shift | (a * (g & low) + (f & low)) % modulus

        items = values if isinstance(values, int) else [x % modulus for x in values]
        self.tree = LazySegmentTree(items, 0, lambda x, y: (x + y) % modulus, 1 << shift, act, compose)
        self.prod = self.sum = self.tree.prod
        self.get, self.all_prod = self.tree.get, self.tree.all_prod

    def apply(self, l: int, r: int, a: int, b: int) -> None:
        self.tree.apply(l, r, a % self.modulus << self.shift | b % self.modulus)

    def add(self, l: int, r: int, x: int) -> None:
        self.apply(l, r, 1, x)

    def multiply(self, l: int, r: int, x: int) -> None:
        self.apply(l, r, x, 0)

    def assign(self, l: int, r: int, x: int) -> None:
        self.apply(l, r, 0, x)

    def set(self, i: int, x: int) -> None:
        self.tree.set(i, x % self.modulus)
