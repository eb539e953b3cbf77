# Hashes of substrings, forwards and reversed, of a sequence whose items change.
# Also: hash_with_updates, reversed_hash, palindrome_query, hash_segtree
# Complexity: O(n) to build, O(log n) per operation
#
# DynamicHash(s): for a string, or a list of integers. Its hashes can be compared with those of a RollingHash.
#   set(i, x): item i becomes x.
#   get(l, r), get_reversed(l, r): the hash of s[l:r], and of its reverse.
#   is_palindrome(l, r): whether those are equal.
#
# Example:
#   text = DynamicHash("abca")
#   text.set(2, "b")
#   assert text.is_palindrome(0, 4) and text.get(2, 4) == RollingHash("ba").get(0, 2)
from collections.abc import Sequence
from typing import Union

from rolling_hash import RollingHash, _rolling_hash_base, _rolling_hash_modulus, _rolling_hash_product
from segment_tree import SegmentTree


def _dynamic_hash_times(a: int, b: int) -> int:
    product: int = _rolling_hash_product(a, b)
    return product % _rolling_hash_modulus


def _dynamic_hash_plus(a: int, b: int) -> int:
    return (a + b) % _rolling_hash_modulus


class DynamicHash:
    def __init__(self, s: Sequence[Union[str, int]]) -> None:
        # Item i is weighed by base^-i forwards and by base^i backwards, so a hash is a shifted range sum.
        inverse = pow(_rolling_hash_base, -1, _rolling_hash_modulus)
        self.rising, self.falling = [1], [1]
        for _ in s:
            self.rising.append(_dynamic_hash_times(self.rising[-1], _rolling_hash_base))
            self.falling.append(_dynamic_hash_times(self.falling[-1], inverse))
        codes = list(map(RollingHash.of_item, s))
        self.forward = SegmentTree(list(map(_dynamic_hash_times, codes, self.falling)), 0, _dynamic_hash_plus)
        self.backward = SegmentTree(list(map(_dynamic_hash_times, codes, self.rising)), 0, _dynamic_hash_plus)

    def set(self, i: int, x: Union[str, int]) -> None:
        self.forward.set(i, _dynamic_hash_times(RollingHash.of_item(x), self.falling[i]))
        self.backward.set(i, _dynamic_hash_times(RollingHash.of_item(x), self.rising[i]))

    def get(self, l: int, r: int) -> int:
        return _dynamic_hash_times(self.forward.prod(l, r), self.rising[r - 1])

    def get_reversed(self, l: int, r: int) -> int:
        return _dynamic_hash_times(self.backward.prod(l, r), self.falling[l])

    def is_palindrome(self, l: int, r: int) -> bool:
        return self.get(l, r) == self.get_reversed(l, r)
