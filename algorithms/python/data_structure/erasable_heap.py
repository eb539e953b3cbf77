# A priority queue from which any item can be erased.
# Also: heap, priority_queue, removable_heap, deletable_heap, lazy_deletion_heap
# Complexity: O(log n) amortized per operation
#
# ErasableMinHeap(values=()): the smallest item is on top. Has len.
#   push(x): inserts x.
#   top(), pop(): read or remove the top item.
#   erase(x): removes one x, which must be there.
# ErasableMaxHeap(values=()): the same for numbers, with the largest on top.
#
# Example:
#   heap = ErasableMinHeap([5, 2, 8])
#   heap.erase(2)
#   assert heap.pop() == 5 and len(heap) == 1 and ErasableMaxHeap([5, 8]).top() == 8
from collections.abc import Iterable
from heapq import heappop, heappush
from typing import Any


class ErasableMinHeap:
    def __init__(self, values: Iterable[Any] = ()) -> None:
        self.items = sorted(values)
        self.erased: list[Any] = []  # An erased item stays in `items` until it is on top.

    def __len__(self) -> int:
        return len(self.items) - len(self.erased)

    def push(self, x: Any) -> None:
        heappush(self.items, x)

    def top(self) -> Any:
        return self.items[0]

    def pop(self) -> Any:
        x = heappop(self.items)
        self._settle()
        return x

    def erase(self, x: Any) -> None:
        assert len(self) > 0
        heappush(self.erased, x)
        self._settle()

    def _settle(self) -> None:
        items, erased = self.items, self.erased
        while erased and not items[0] < erased[0]:
            assert not erased[0] < items[0], "an erased item was not in the heap"
            heappop(items)
            heappop(erased)


class ErasableMaxHeap(ErasableMinHeap):
    def __init__(self, values: Iterable[Any] = ()) -> None:
        super().__init__(-x for x in values)

    def push(self, x: Any) -> None:
        super().push(-x)

    def top(self) -> Any:
        return -super().top()

    def pop(self) -> Any:
        return -super().pop()

    def erase(self, x: Any) -> None:
        super().erase(-x)
