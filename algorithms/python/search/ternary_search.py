# Where a function that falls and then rises is least, on integers or reals.
# Also: golden_section_search, unimodal, convex_minimum, sanbun
# Complexity: O(log(high - low)) calls of f
#
# ternary_search_integer(low, high, f): the first integer x in [low, high) with the least f(x). f falls strictly,
#   then never falls again. For the maximum, negate f.
# ternary_search_real(low, high, f, steps=100): the same for a float in [low, high], by golden sections.
#   f may be flat only at its minimum. A step calls f once, and five of them gain a digit.
#
# Example:
#   assert ternary_search_integer(-100, 100, lambda x: (x - 7) ** 2) == 7
#   assert abs(ternary_search_real(0, 9, lambda x: x + 4 / x) - 2) < 1e-6
from collections.abc import Callable

from bisection import first_true


def ternary_search_integer(low: int, high: int, f: Callable[[int], float]) -> int:
    return first_true(low, int(high) - 1, lambda x: f(x) <= f(x + 1))


def ternary_search_real(low: float, high: float, f: Callable[[float], float], steps: int = 100) -> float:
    assert low <= high
    ratio: float = (3 - 5**0.5) / 2
    best = low + (high - low) * ratio
    least = f(best)
    for _ in range(steps):
        rightward = high - best > best - low  # Tries the longer side.
        x = best + ((high if rightward else low) - best) * ratio
        y = f(x)
        if y < least:
            low, high = (best, high) if rightward else (low, best)
            best, least = x, y
        else:
            low, high = (low, x) if rightward else (x, high)
    return best
