# Binary search for the point where a condition changes, on integers or reals.
# Also: binary_search, bisect, binary_search_on_answer, nibutan, meguru
# Complexity: O(log(high - low)) calls of ok
#
# first_true(low, high, ok): the least integer x in [low, high) with ok(x), or high. ok is false, then true.
# last_true(low, high, ok): the greatest integer x in [low, high) with ok(x), or low - 1. ok is true, then false.
# first_true_real(low, high, ok, steps=100), last_true_real(low, high, ok, steps=100): the same for a float in
#   [low, high]; the far end if there is none. Each step halves the error.
#
# Example:
#   assert first_true(0, 100, lambda x: x * x >= 50) == 8 and last_true(0, 100, lambda x: x * x <= 50) == 7
#   assert abs(first_true_real(0, 9, lambda x: x * x >= 2.25) - 1.5) < 1e-12
from collections.abc import Callable


def first_true(low: int, high: int, ok: Callable[[int], bool]) -> int:
    low, high = int(low), int(high)  # A bound such as 1e18 must not make the search inexact.
    assert low <= high
    while low < high:
        middle = (low + high) // 2
        if ok(middle):
            high = middle
        else:
            low = middle + 1
    return low


def last_true(low: int, high: int, ok: Callable[[int], bool]) -> int:
    return first_true(low, high, lambda x: not ok(x)) - 1


def first_true_real(low: float, high: float, ok: Callable[[float], bool], steps: int = 100) -> float:
    for _ in range(steps):
        middle = (low + high) / 2
        if ok(middle):
            high = middle
        else:
            low = middle
    return high


def last_true_real(low: float, high: float, ok: Callable[[float], bool], steps: int = 100) -> float:
    return first_true_real(high, low, ok, steps)
