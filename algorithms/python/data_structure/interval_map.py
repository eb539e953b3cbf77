# A value for every integer, kept as runs of equal values, with range assign (Chtholly tree).
# Also: chtholly, chtholly_tree, odt, range_map, interval_assign, paint_intervals
# Complexity: O(log n) amortized per operation, for n runs, and per run returned
#
# IntervalMap(fill=0): every integer in [-2^63, 2^63 - 1) has the value `fill`. A run is (l, r, value), for [l, r).
#   assign(l, r, value): gives that value to [l, r).
#   get(x): the value at x.
#   run_at(x): the longest run around x.
#   runs(l, r): the runs that make up [l, r), cut to fit. Read them before an assign to see what it replaces.
#
# Example:
#   colours = IntervalMap(".")
#   colours.assign(0, 9, "a")
#   colours.assign(3, 5, "b")
#   assert colours.get(4) == "b" and colours.runs(2, 6) == [(2, 3, "a"), (3, 5, "b"), (5, 6, "a")]
from typing import Any

from hash_map import SaltedDict
from sorted_list import SortedList


class IntervalMap:
    LOW, HIGH = -(2**63), 2**63 - 1

    def __init__(self, fill: Any = 0) -> None:
        self.starts = SortedList([self.LOW, self.HIGH])
        self.value_from = SaltedDict()
        self.value_from[self.LOW] = fill

    def get(self, x: int) -> Any:
        assert self.LOW <= x < self.HIGH
        return self.value_from[self.starts.at_most(x)]

    def run_at(self, x: int) -> tuple[int, int, Any]:
        return self.starts.at_most(x), self.starts.at_least(x + 1), self.get(x)

    def runs(self, l: int, r: int) -> list[tuple[int, int, Any]]:
        assert self.LOW <= l <= r <= self.HIGH
        result = []
        while l < r:
            end = min(r, self.starts.at_least(l + 1))
            result.append((l, end, self.get(l)))
            l = end
        return result

    def assign(self, l: int, r: int, value: Any) -> None:
        assert self.LOW <= l <= r <= self.HIGH
        if l == r:
            return
        starts_at_l = l == self.LOW or self.get(l - 1) != value
        after = self.get(r) if r < self.HIGH else value
        while (start := self.starts.at_least(l)) <= r and start < self.HIGH:
            self.starts.discard(start)
            del self.value_from[start]
        if starts_at_l:
            self.starts.add(l)
            self.value_from[l] = value
        if after != value:
            self.starts.add(r)
            self.value_from[r] = after
