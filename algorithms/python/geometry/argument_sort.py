# Orders vectors by their angle, exactly on integers.
# Also: angle_sort, polar_sort, arg_sort, sort_points_by_argument
# Complexity: O(1) to compare, O(n log n) to sort
#
# argument_less(a, b): whether a has the smaller angle in (-pi, pi]. As for atan2, (0, 0) has the angle 0.
# sort_by_argument(points): sorts a list so, in place. Equal angles come in any order. Only the first two items of
#   a point count, so a third may hold its index.
#
# Example:
#   points = [(-1, 0), (1, 1), (0, -1)]
#   sort_by_argument(points)
#   assert points == [(0, -1), (1, 1), (-1, 0)]
import math
from collections.abc import Sequence
from functools import cmp_to_key
from typing import Any


def argument_less(a: Sequence[float], b: Sequence[float]) -> bool:
    a_sign = -1 if a[1] < 0 else a[1] > 0 or a[0] < 0
    b_sign = -1 if b[1] < 0 else b[1] > 0 or b[0] < 0
    return a_sign < b_sign if a_sign != b_sign else a[0] * b[1] > a[1] * b[0]


def sort_by_argument(points: list[Any]) -> None:
    def compare(a: Any, b: Any) -> int:
        return -1 if argument_less(a, b) else 0

    # The rounded angles are nearly right, which leaves few of the slow exact comparisons.
    points.sort(key=lambda p: math.atan2(p[1], p[0]))
    points.sort(key=cmp_to_key(compare))
