# A set of integers below n with fast next and previous, as a tree of 32-bit words.
# Also: fast_set, fastset, predecessor, successor, van_emde_boas, word_tree
# Complexity: O(log n / log 32) per operation
#
# IntegerSet(n): an empty subset of [0, n). Has `in`.
#   insert(x), erase(x), contains(x): add, remove and look for x.
#   next(x): the smallest member that is at least x, or n. x may be any integer.
#   prev(x): the largest member that is at most x, or -1. x may be any integer.
#
# Example:
#   members = IntegerSet(1000)
#   members.insert(5)
#   members.insert(700)
#   assert members.next(6) == 700 and members.prev(699) == 5 and members.next(701) == 1000


class IntegerSet:
    def __init__(self, n: int) -> None:
        self.n = n
        # Bit i of a level says that word i of the level below is not zero.
        self.levels = [[0] * (n // 32 + 1)]
        while len(self.levels[-1]) > 1:
            self.levels.append([0] * (len(self.levels[-1]) // 32 + 1))

    def contains(self, x: int) -> bool:
        return 0 <= x < self.n and self.levels[0][x >> 5] >> (x & 31) & 1 == 1

    __contains__ = contains

    def insert(self, x: int) -> None:
        assert 0 <= x < self.n
        for words in self.levels:
            words[x >> 5] |= 1 << (x & 31)
            x >>= 5

    def erase(self, x: int) -> None:
        assert 0 <= x < self.n
        for words in self.levels:
            words[x >> 5] &= ~(1 << (x & 31))
            x >>= 5
            if words[x]:
                return

    def next(self, x: int) -> int:
        x = min(max(x, 0), self.n)
        for level, words in enumerate(self.levels):
            if word := words[x >> 5] >> (x & 31):
                x += (word & -word).bit_length() - 1
                for below in range(level - 1, -1, -1):
                    word = self.levels[below][x]
                    x = 32 * x + (word & -word).bit_length() - 1
                return x
            x = (x >> 5) + 1
        return self.n

    def prev(self, x: int) -> int:
        x, level = min(x, self.n), 0
        while x >= 0:
            if word := self.levels[level][x >> 5] & ((2 << (x & 31)) - 1):
                x = (x & -32) + word.bit_length() - 1
                for below in range(level - 1, -1, -1):
                    x = 32 * x + self.levels[below][x].bit_length() - 1
                return x
            x, level = (x >> 5) - 1, level + 1
        return -1
