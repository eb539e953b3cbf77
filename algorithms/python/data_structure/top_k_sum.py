# The sum of the k largest, or smallest, items of a changing multiset.
# Also: top_k, k_largest_sum, k_smallest_sum, priority_sum, two_multisets
# Complexity: O(log n) per operation, and per step by which k changes
#
# TopKSum(k, smallest=False): empty. Its top is the k largest items, or the k smallest, or everything
#   while there are fewer. Has len.
#   add(x): inserts x.
#   discard(x): removes one x; False if there is none.
#   set_k(k): changes k.
#   sum(), rest_sum(): the sum of the top, and of the other items.
#   kth(), next(): the last item of the top, and the first of the others. It must exist.
#
# Example:
#   best = TopKSum(2)
#   for x in 5, 1, 8, 7:
#       best.add(x)
#   assert best.discard(8) and best.sum() == 12 and best.kth() == 5 and best.rest_sum() == 1
from sorted_list import SortedList


class TopKSum:
    def __init__(self, k: int, smallest: bool = False) -> None:
        self.sign = 1 if smallest else -1  # Items are stored times this, so that the top is always the smallest.
        self.top, self.rest = SortedList(), SortedList()
        self.top_total = self.total = 0
        self.set_k(k)

    def __len__(self) -> int:
        return len(self.top) + len(self.rest)

    def sum(self) -> int:
        return self.sign * self.top_total

    def rest_sum(self) -> int:
        return self.sign * (self.total - self.top_total)

    def kth(self) -> int:
        x: int = self.top[-1]
        return self.sign * x

    def next(self) -> int:
        x: int = self.rest[0]
        return self.sign * x

    def add(self, x: int) -> None:
        x *= self.sign
        in_top = len(self.top) > 0 and x < self.top[-1]
        (self.top if in_top else self.rest).add(x)
        self._account(x, in_top)

    def discard(self, x: int) -> bool:
        x *= self.sign
        in_top = len(self.top) > 0 and x <= self.top[-1]
        found = (self.top if in_top else self.rest).discard(x)
        if found:
            self._account(-x, in_top)
        return found

    def set_k(self, k: int) -> None:
        assert k >= 0
        self.k = k
        while len(self.top) > k:
            x = self.top.pop()
            self.rest.add(x)
            self.top_total -= x
        while len(self.top) < k and self.rest:
            x = self.rest.pop(0)
            self.top.add(x)
            self.top_total += x

    def _account(self, change: int, in_top: bool) -> None:
        self.total += change
        if in_top:
            self.top_total += change
        self.set_k(self.k)
