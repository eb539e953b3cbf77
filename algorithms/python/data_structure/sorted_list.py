# A sorted multiset with access by rank.
# Also: ordered_set, ordered_multiset, order_statistic_tree, indexed_set, sorted_multiset, multiset, sortedcontainers
# Complexity: O(log n) per operation, and a move of up to 1024 items per change; suits a few million items
#
# SortedList(values=()): the values need only <. Has len, in, iteration and reversed.
#   add(x): inserts x, also if it is there already.
#   discard(x): removes one x; False if there is none.
#   remove(x): removes one x; ValueError if there is none.
#   items[k]: the k-th smallest item. A negative k counts from the end.
#   pop(k=-1): removes that item and returns it.
#   bisect_left(x), bisect_right(x): how many items are below x, and how many are at most x.
#   at_most(x), at_least(x): the nearest item on that side of x, or None.
#   count(x): how many equal x.
#
# Example:
#   items = SortedList([5, 1, 5])
#   items.add(3)
#   assert items.pop() == 5 and items[1] == 3 and items.bisect_left(5) == 2 and list(items) == [1, 3, 5]
from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterable, Iterator
from typing import Any, Optional

from fenwick import Fenwick


class SortedList:
    HALF = 512  # A bucket splits at twice this length.

    def __init__(self, values: Iterable[Any] = ()) -> None:
        items = sorted(values)
        self.n = len(items)
        # A bucket is empty only if it is the only one. `limits` holds the last item of all buckets but the last.
        self.buckets = [items[i : i + self.HALF] for i in range(0, self.n, self.HALF)] or [[]]
        self.limits = [bucket[-1] for bucket in self.buckets[:-1]]
        self.sizes: Optional[Fenwick] = None  # Of the buckets. Kept only once a rank has been asked for.

    def __len__(self) -> int:
        return self.n

    def __iter__(self) -> Iterator[Any]:
        return (x for bucket in self.buckets for x in bucket)

    def __reversed__(self) -> Iterator[Any]:
        return (x for bucket in reversed(self.buckets) for x in reversed(bucket))

    def __repr__(self) -> str:
        return f"SortedList({list(self)})"

    def __contains__(self, x: Any) -> bool:
        return self._find(x)[1] >= 0

    def __getitem__(self, k: int) -> Any:
        b, i = self._place_of(k)
        return self.buckets[b][i]

    def bisect_left(self, x: Any) -> int:
        b = bisect_left(self.limits, x)
        return self._sizes().prefix(b) + bisect_left(self.buckets[b], x)

    def bisect_right(self, x: Any) -> int:
        b = bisect_right(self.limits, x)
        return self._sizes().prefix(b) + bisect_right(self.buckets[b], x)

    def at_least(self, x: Any) -> Any:
        bucket = self.buckets[bisect_left(self.limits, x)]
        i = bisect_left(bucket, x)
        return bucket[i] if i < len(bucket) else None

    def at_most(self, x: Any) -> Any:
        b = bisect_right(self.limits, x)
        if i := bisect_right(self.buckets[b], x):
            return self.buckets[b][i - 1]
        return self.limits[b - 1] if b else None

    def count(self, x: Any) -> int:
        return self.bisect_right(x) - self.bisect_left(x)

    def add(self, x: Any) -> None:
        b = bisect_right(self.limits, x)
        bucket = self.buckets[b]
        insort(bucket, x)
        self.n += 1
        if len(bucket) == 2 * self.HALF:
            self.buckets[b : b + 1] = bucket[: self.HALF], bucket[self.HALF :]
            self.limits.insert(b, bucket[self.HALF - 1])
            self.sizes = None
        elif self.sizes:
            self.sizes.add(b, 1)

    def discard(self, x: Any) -> bool:
        b, i = self._find(x)
        if i >= 0:
            self._take(b, i)
        return i >= 0

    def remove(self, x: Any) -> None:
        if not self.discard(x):
            raise ValueError(f"{x!r} is not in the list")

    def pop(self, k: int = -1) -> Any:
        return self._take(*self._place_of(k))

    def _sizes(self) -> Fenwick:
        self.sizes = self.sizes or Fenwick([len(bucket) for bucket in self.buckets])
        return self.sizes

    def _find(self, x: Any) -> tuple[int, int]:
        """The bucket of the first x and its index there, which is -1 if x is missing."""
        b = bisect_left(self.limits, x)
        bucket = self.buckets[b]
        i = bisect_left(bucket, x)
        return b, i if i < len(bucket) and not x < bucket[i] else -1

    def _place_of(self, k: int) -> tuple[int, int]:
        if not -self.n <= k < self.n:
            raise IndexError("SortedList index out of range")
        k %= self.n
        if k < len(self.buckets[0]):
            return 0, k
        if k >= (before_last := self.n - len(self.buckets[-1])):
            return len(self.limits), k - before_last
        sizes = self._sizes()
        b = sizes.lower_bound(k + 1)
        return b, k - sizes.prefix(b)

    def _take(self, b: int, i: int) -> Any:
        bucket = self.buckets[b]
        x = bucket.pop(i)
        self.n -= 1
        if not bucket and self.limits:
            del self.buckets[b], self.limits[min(b, len(self.limits) - 1)]
            self.sizes = None
        elif b < len(self.limits):
            self.limits[b] = bucket[-1]
        if self.sizes:
            self.sizes.add(b, -1)
        return x
