# Counts the integer points on a segment, and on or inside a polygon (Pick's theorem).
# Also: pick, picks_theorem, integer_points
# Complexity: O(n log C) for coordinates up to C
#
# lattice_points_on_segment(a, b): ends included. All points here have integer coordinates.
# lattice_points_on_boundary(polygon), lattice_points_inside(polygon): on the edges of a simple polygon, and
#   strictly inside it. Its area is not zero.
#
# Example:
#   triangle = [(0, 0), (4, 0), (0, 4)]
#   assert lattice_points_on_boundary(triangle) == 12 and lattice_points_inside(triangle) == 3
import math
from collections.abc import Sequence

from polygon import polygon_double_area


def lattice_points_on_segment(a: Sequence[int], b: Sequence[int]) -> int:
    return math.gcd(a[0] - b[0], a[1] - b[1]) + 1


def lattice_points_on_boundary(polygon: Sequence[Sequence[int]]) -> int:
    return sum(lattice_points_on_segment(polygon[i - 1], p) - 1 for i, p in enumerate(polygon))


def lattice_points_inside(polygon: Sequence[Sequence[int]]) -> int:
    double_area = abs(int(polygon_double_area(polygon)))
    assert double_area != 0
    return (double_area - lattice_points_on_boundary(polygon)) // 2 + 1
