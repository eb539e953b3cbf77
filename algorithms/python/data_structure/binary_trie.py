# A multiset of integers that finds the smallest, largest or k-th xor with a given number.
# Also: xor_trie, bit_trie, set_xor_min, min_xor, max_xor
# Complexity: O(bits) per operation
#
# BinaryTrie(bits=30): an empty multiset of integers in [0, 2^bits). Has len and in.
#   insert(x): adds one x.
#   erase(x): removes one x; False if there is none.
#   count(x): how many equal x.
#   kth_xor(k, mask=0): the k-th smallest of the numbers member ^ mask; 0 <= k < len.
#   min_xor(mask), max_xor(mask): the first and last of those numbers.
#   count_less(limit, mask=0): how many of those numbers are below the limit.
#
# Example:
#   numbers = BinaryTrie(30)
#   numbers.insert(6)
#   numbers.insert(1)
#   assert numbers.min_xor(7) == 1 and numbers.max_xor(7) == 6 and numbers.count_less(6) == 1
from array import array as _binary_trie_array


class BinaryTrie:
    def __init__(self, bits: int = 30) -> None:
        self.bits = bits
        # Node 0 is the empty trie and node 1 the root. Node k's children are at 2k and 2k + 1. There are
        # millions of nodes, which would not fit in memory as lists.
        self.child = _binary_trie_array("i", [0] * 4)
        self.counts = _binary_trie_array("i", [0] * 2)

    def __len__(self) -> int:
        return self.counts[1]

    def __contains__(self, x: int) -> bool:
        return self.count(x) > 0

    def insert(self, x: int) -> None:
        self._add(x, 1)

    def erase(self, x: int) -> bool:
        if found := x in self:
            self._add(x, -1)
        return found

    def count(self, x: int) -> int:
        at = 0 if x >> self.bits else 1
        for bit in range(self.bits - 1, -1, -1):
            at = self.child[2 * at + (x >> bit & 1)]
        return self.counts[at]

    def kth_xor(self, k: int, mask: int = 0) -> int:
        assert 0 <= k < len(self) and mask >> self.bits == 0
        child, counts, at, result = self.child, self.counts, 1, 0
        for bit in range(self.bits - 1, -1, -1):
            slot = 2 * at + (mask >> bit & 1)
            if k >= (smaller := counts[child[slot]]):
                k, slot, result = k - smaller, slot ^ 1, result | 1 << bit
            at = child[slot]
        return result

    def min_xor(self, mask: int) -> int:
        return self.kth_xor(0, mask)

    def max_xor(self, mask: int) -> int:
        return self.kth_xor(len(self) - 1, mask)

    def count_less(self, limit: int, mask: int = 0) -> int:
        assert mask >> self.bits == 0
        if limit >> self.bits:
            return 0 if limit < 0 else len(self)
        child, at, total = self.child, 1, 0
        for bit in range(self.bits - 1, -1, -1):
            slot = 2 * at + (mask >> bit & 1)
            if limit >> bit & 1:
                total += self.counts[child[slot]]
                slot ^= 1
            at = child[slot]
        return total

    def _add(self, x: int, change: int) -> None:
        assert x >> self.bits == 0
        child, counts, at = self.child, self.counts, 1
        counts[1] += change
        for bit in range(self.bits - 1, -1, -1):
            slot = 2 * at + (x >> bit & 1)
            if not child[slot]:
                child[slot] = len(counts)
                child.append(0)
                child.append(0)
                counts.append(0)
            at = child[slot]
            counts[at] += change
