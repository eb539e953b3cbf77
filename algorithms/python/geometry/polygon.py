# Area, centre of mass, point location and cutting of a simple polygon.
# Also: polygon_area, point_in_polygon, inside_polygon, polygon_center, polygon_cut, shoelace, is_convex
# Complexity: O(n)
#
# polygon_double_area(polygon): twice the area, exact on integers; negative if the vertices run clockwise.
# polygon_centroid(polygon): the centre of mass as a Point2D. The area must not be zero.
# point_in_polygon(p, polygon): 1 inside, 0 on the boundary, -1 outside. Exact on integers.
# polygon_is_convex(polygon): whether it never turns both ways. No vertex may repeat.
# polygon_cut(polygon, a, b): the points around the part on or left of the line from a to b. If that falls
#   into pieces, edges along the line join them, and the area is still right.
#
# Example:
#   triangle = [(0, 0), (4, 0), (0, 4)]
#   assert polygon_double_area(triangle) == 16 and point_in_polygon((2, 2), triangle) == 0
#   assert polygon_double_area(polygon_cut(triangle, (0, 2), (1, 2))) == 4
from collections.abc import Sequence

from point import Point2D, turn_direction
from segment import on_segment


def polygon_double_area(polygon: Sequence[Sequence[float]]) -> float:
    spokes = [Point2D(*p) - polygon[0] for p in polygon]
    return sum(a.cross(b) for a, b in zip(spokes, spokes[1:]))


def polygon_centroid(polygon: Sequence[Sequence[float]]) -> Point2D:
    spokes = [Point2D(*p) - polygon[0] for p in polygon]
    moment = Point2D(0, 0)
    for a, b in zip(spokes, spokes[1:]):
        moment += (a + b) * a.cross(b)
    return moment / (3 * polygon_double_area(polygon)) + polygon[0]


def point_in_polygon(p: Sequence[float], polygon: Sequence[Sequence[float]]) -> int:
    inside = False
    for i, b in enumerate(polygon):
        a = polygon[i - 1]
        if on_segment(p, a, b):
            return 0
        if (a[1] > p[1]) != (b[1] > p[1]):
            inside ^= ((Point2D(*b) - a).cross(Point2D(*p) - a) > 0) == (b[1] > p[1])
    return 1 if inside else -1


def polygon_is_convex(polygon: Sequence[Sequence[float]]) -> bool:
    n = len(polygon)
    turns = [turn_direction(polygon[i - 1], polygon[i], polygon[(i + 1) % n]) for i in range(n)]
    return not (1 in turns and -1 in turns)


def polygon_cut(polygon: Sequence[Sequence[float]], a: Sequence[float], b: Sequence[float]) -> list[Point2D]:
    along = Point2D(*b) - a
    assert any(along)
    points = [Point2D(*p) for p in polygon]
    kept = []
    for p, q in zip(points, points[1:] + points[:1]):
        side = turn_direction(a, b, p)
        if side >= 0:
            kept.append(p)
        if side * turn_direction(a, b, q) < 0:
            kept.append(p + (q - p) * along.cross(p - a) / along.cross(p - q))
    return kept
