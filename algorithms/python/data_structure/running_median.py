# The median of a changing multiset, and the total distance of the items from it.
# Also: median, dynamic_median, sliding_median, two_heaps
# Complexity: O(log n) per operation
#
# RunningMedian(): empty. Has len.
#   add(x), discard(x): as in TopKSum.
#   lower(), upper(): the two middle items, which are one if the size is odd. There must be an item.
#   distance_sum(): the sum of |x - lower()|, the least cost of making the items equal.
#
# Example:
#   middle = RunningMedian()
#   for x in 1, 9, 4, 6:
#       middle.add(x)
#   assert (middle.lower(), middle.upper(), middle.distance_sum()) == (4, 6, 10)
from top_k_sum import TopKSum


class RunningMedian:
    def __init__(self) -> None:
        self.items = TopKSum(0, smallest=True)

    def __len__(self) -> int:
        return len(self.items)

    def add(self, x: int) -> None:
        self.items.add(x)
        self.items.set_k((len(self) + 1) // 2)

    def discard(self, x: int) -> bool:
        found = self.items.discard(x)
        self.items.set_k((len(self) + 1) // 2)
        return found

    def lower(self) -> int:
        return self.items.kth()

    def upper(self) -> int:
        return self.items.kth() if len(self) % 2 else self.items.next()

    def distance_sum(self) -> int:
        return self.items.rest_sum() - self.items.sum() + (self.lower() if len(self) % 2 else 0)
