# Points and vectors in the plane, exact on integers.
# Also: point2d, vec2, cross_product, dot_product, ccw, orientation, geometry
# Complexity: O(1)
#
# Point2D(x, y): a tuple with +, -, and * and / by a number. The geometry functions take plain pairs too.
#   dot(p), cross(p), norm(): the two products, and the squared length.
#   length(), angle(): as floats; the angle is in [-pi, pi].
#   perpendicular(): turned left by a right angle.
#   unit(), rotated(radians): of length 1, and turned left.
# geometry_sign(x, scale=1): -1, 0 or 1, for an x that was computed from numbers as large as scale. A float counts
#   as zero within 1e-9 (less for a scale below 1) plus the rounding error at that scale, in all geometry entries.
# cross_sign(a, b, c, d), dot_sign(a, b, c, d): the sign of that product of b - a and d - c. Floats get no
#   tolerance here if all are whole numbers.
# turn_direction(a, b, c): 1 if c is left of the line from a to b, -1 if right, 0 if on it.
#
# Example:
#   a, b = Point2D(0, 0), Point2D(3, 4)
#   assert (b - a).norm() == 25 and turn_direction(a, b, (0, 1)) == 1
import math
from collections.abc import Sequence
from typing import NamedTuple


class Point2D(NamedTuple):
    x: float
    y: float

    def __add__(self, p: Sequence[float]) -> "Point2D":  # type: ignore[override]
        return Point2D(self[0] + p[0], self[1] + p[1])

    def __radd__(self, p: Sequence[float]) -> "Point2D":
        return self + p

    def __sub__(self, p: Sequence[float]) -> "Point2D":
        return Point2D(self[0] - p[0], self[1] - p[1])

    def __neg__(self) -> "Point2D":
        return Point2D(-self[0], -self[1])

    def __mul__(self, k: float) -> "Point2D":  # type: ignore[override]
        return Point2D(self[0] * k, self[1] * k)

    def __rmul__(self, k: float) -> "Point2D":  # type: ignore[override]
        return self * k

    def __truediv__(self, k: float) -> "Point2D":
        return Point2D(self[0] / k, self[1] / k)

    def dot(self, p: Sequence[float]) -> float:
        return self[0] * p[0] + self[1] * p[1]

    def cross(self, p: Sequence[float]) -> float:
        return self[0] * p[1] - self[1] * p[0]

    def norm(self) -> float:
        return self.dot(self)

    def length(self) -> float:
        return math.hypot(self[0], self[1])

    def angle(self) -> float:
        return math.atan2(self[1], self[0])

    def perpendicular(self) -> "Point2D":
        return Point2D(-self[1], self[0])

    def unit(self) -> "Point2D":
        return self / self.length()

    def rotated(self, radians: float) -> "Point2D":
        return self * math.cos(radians) + self.perpendicular() * math.sin(radians)


def geometry_sign(x: float, scale: float = 1) -> int:
    tolerance = 1e-9 * min(scale, 1) + 2e-15 * scale if isinstance(x, float) else 0
    return 1 if x > tolerance else -1 if x < -tolerance else 0


def _point_sign(product: float, a: Sequence[float], b: Sequence[float], c: Sequence[float], d: Sequence[float]) -> int:
    if not isinstance(product, float):
        return (product > 0) - (product < 0)
    # The error of each vector grows with its ends' coordinates, and the other vector multiplies it.
    sign = geometry_sign(product, math.hypot(*a, *b) * math.dist(c, d) + math.hypot(*c, *d) * math.dist(a, b))
    if sign == 0 and all(x % 1 == 0 for x in (*a, *b, *c, *d)):
        return geometry_sign(product, 0)
    return sign


def cross_sign(a: Sequence[float], b: Sequence[float], c: Sequence[float], d: Sequence[float]) -> int:
    return _point_sign((b[0] - a[0]) * (d[1] - c[1]) - (b[1] - a[1]) * (d[0] - c[0]), a, b, c, d)


def dot_sign(a: Sequence[float], b: Sequence[float], c: Sequence[float], d: Sequence[float]) -> int:
    return _point_sign((b[0] - a[0]) * (d[0] - c[0]) + (b[1] - a[1]) * (d[1] - c[1]), a, b, c, d)


def turn_direction(a: Sequence[float], b: Sequence[float], c: Sequence[float]) -> int:
    return cross_sign(a, b, a, c)
