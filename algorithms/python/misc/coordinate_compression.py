# Replaces values by their ranks among the distinct values.
# Also: compress, compression, zaatsu, discretize, ranks, coordinate_compress
# Complexity: O(n log n) to build, O(log n) per look-up
#
# CoordinateCompression(values): the distinct values, sorted. Nothing is hashed, so no prepared test slows it down.
#   len(compression): how many there are.
#   index(x): the rank of x, which must be among them.
#   lower_bound(x), upper_bound(x): how many are below x, and how many are at most x.
#   compression[i]: the value of rank i.
# compressed_ranks(values): the rank of each value.
#
# Example:
#   axis = CoordinateCompression([50, -7, 50, 9])
#   assert len(axis) == 3 and axis.index(9) == 1 and axis[2] == 50
#   assert compressed_ranks([50, -7, 50, 9]) == [2, 0, 2, 1]
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from typing import Any


class CoordinateCompression:
    def __init__(self, values: Iterable[Any]) -> None:
        items = sorted(values)
        self.keys = [x for i, x in enumerate(items) if i == 0 or items[i - 1] < x]

    def __len__(self) -> int:
        return len(self.keys)

    def __getitem__(self, i: int) -> Any:
        return self.keys[i]

    def lower_bound(self, x: Any) -> int:
        return bisect_left(self.keys, x)

    def upper_bound(self, x: Any) -> int:
        return bisect_right(self.keys, x)

    def index(self, x: Any) -> int:
        i = bisect_left(self.keys, x)
        assert i < len(self.keys) and not x < self.keys[i]
        return i


def compressed_ranks(values: Sequence[Any]) -> list[int]:
    keys = CoordinateCompression(values).keys
    return [bisect_left(keys, x) for x in values]
