# For each item, the nearest smaller, or greater, item on either side (monotonic stack).
# Also: monotonic_stack, monotone_stack, next_greater, next_smaller, previous_smaller, nearest_greater
# Complexity: O(n)
#
# previous_smaller(values, less=operator.lt): for each i, the last j < i with less(values[j], values[i]), or -1.
#   Pass operator.gt for a greater item, and operator.le to accept an equal one.
# next_smaller(values, less=operator.lt): likewise the first j > i, or n.
#
# Example:
#   assert previous_smaller([2, 5, 5, 1]) == [-1, 0, 0, -1]
#   assert next_smaller([2, 5, 5, 1], lambda a, b: a > b) == [1, 4, 4, 4]
import operator
from collections.abc import Callable, Sequence
from typing import Any


def previous_smaller(values: Sequence[Any], less: Callable[[Any, Any], bool] = operator.lt) -> list[int]:
    nearest = [0] * len(values)  # Also the stack: from j, the next candidate is nearest[j].
    for i, x in enumerate(values):
        j = i - 1
        while j >= 0 and not less(values[j], x):
            j = nearest[j]
        nearest[i] = j
    return nearest


def next_smaller(values: Sequence[Any], less: Callable[[Any, Any], bool] = operator.lt) -> list[int]:
    return [len(values) - 1 - j for j in reversed(previous_smaller(values[::-1], less))]
