# A queue that knows the product of its items under any associative operation.
# Also: swag, sliding_window_aggregation, foldable_queue, min_queue, two_stack_queue
# Complexity: O(1) amortized per operation
#
# MonoidQueue(identity, op): an empty queue. op does not change its arguments. Has len.
#   push(x): adds x at the back.
#   pop(): removes the front item, which must exist.
#   prod(): op over the items from front to back; the identity if there are none.
#
# Example:
#   window = MonoidQueue(0, lambda a, b: a | b)
#   for x in 1, 2, 4:
#       window.push(x)
#   window.pop()
#   assert window.prod() == 6
from collections.abc import Callable
from typing import Any


class MonoidQueue:
    def __init__(self, identity: Any, op: Callable[[Any, Any], Any]) -> None:
        self.op = op
        self.older = [identity]  # older[k] is the product of the last k of the older items.
        self.newer: list[Any] = []
        self.newer_product = identity

    def __len__(self) -> int:
        return len(self.older) + len(self.newer) - 1

    def push(self, x: Any) -> None:
        self.newer.append(x)
        self.newer_product = self.op(self.newer_product, x)

    def pop(self) -> None:
        assert len(self) > 0
        older = self.older
        if len(older) == 1:
            while self.newer:
                older.append(self.op(self.newer.pop(), older[-1]))
            self.newer_product = older[0]
        older.pop()

    def prod(self) -> Any:
        return self.op(self.older[-1], self.newer_product)
