# The minimum, or maximum, of every window of a fixed width.
# Also: sliding_window, sliding_minimum, sliding_maximum, monotonic_queue, monotone_deque
# Complexity: O(n)
#
# sliding_window_min(values, width, less=operator.lt): for each i in 0..n-width, the minimum of
#   [i, i + width). width >= 1. Pass operator.gt for the maximum.
#
# Example:
#   assert sliding_window_min([4, 2, 5, 7, 1], 2) == [2, 2, 5, 1]
import operator
from collections.abc import Callable, Sequence
from typing import Any


def sliding_window_min(values: Sequence[Any], width: int, less: Callable[[Any, Any], bool] = operator.lt) -> list[Any]:
    assert width >= 1
    minima, head = [], 0
    rising: list[int] = []  # From `head` on: the window's indices that no later item beats.
    for i, x in enumerate(values):
        while head < len(rising) and less(x, values[rising[-1]]):
            rising.pop()
        rising.append(i)
        if rising[head] == i - width:
            head += 1
        if i + 1 >= width:
            minima.append(values[rising[head]])
    return minima
