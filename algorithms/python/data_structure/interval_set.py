# A set of integers kept as disjoint ranges, with range insert, range erase and mex.
# Also: interval_container, range_set, union_of_intervals, mex
# Complexity: O(log n) amortized per operation, for n ranges
#
# IntervalSet(): an empty set of integers in [-2^63, 2^63 - 1). Has `in`.
#   insert(l, r), erase(l, r): add or remove every integer of [l, r).
#   contains(x): whether x is a member.
#   mex(x=0): the smallest integer from x on that is not a member.
#   size(): the number of members.
#   ranges(): the maximal ranges (l, r), ascending.
#
# Example:
#   taken = IntervalSet()
#   taken.insert(0, 9)
#   taken.erase(6, 7)
#   assert taken.mex() == 6 and taken.size() == 8 and taken.ranges() == [(0, 6), (7, 9)]
from interval_map import IntervalMap


class IntervalSet:
    def __init__(self) -> None:
        self.present = IntervalMap(False)
        self.members = 0

    def insert(self, l: int, r: int) -> None:
        self.members += r - l - self._count(l, r)
        self.present.assign(l, r, True)

    def erase(self, l: int, r: int) -> None:
        self.members -= self._count(l, r)
        self.present.assign(l, r, False)

    def contains(self, x: int) -> bool:
        return bool(self.present.get(x))

    __contains__ = contains

    def mex(self, x: int = 0) -> int:
        _, end, is_member = self.present.run_at(x)
        return end if is_member else x

    def size(self) -> int:
        return self.members

    def ranges(self) -> list[tuple[int, int]]:
        return [(l, r) for l, r, is_member in self.present.runs(IntervalMap.LOW, IntervalMap.HIGH) if is_member]

    def _count(self, l: int, r: int) -> int:
        total = 0
        for start, end, is_member in self.present.runs(l, r):
            total += (end - start) * is_member
        return total
