# Intersections, projections and distances of segments and lines.
# Also: segment_intersection, line_intersection, segment_distance, line_distance, on_segment, projection
# Complexity: O(1)
#
# on_segment(p, a, b): whether p lies on the segment ab. A segment includes its ends, and may be one point; a
#   line needs a != b. On integers, every decision here is exact.
# segments_intersect(a, b, c, d): whether ab and cd share a point.
# segments_cross(a, b, c, d): whether they share exactly one point, and it is no end of either.
# segment_intersection(a, b, c, d): a list of no Point2D, the one shared, or the two ends of the overlap.
# line_intersection(a, b, c, d): the Point2D on both lines, or None if they are parallel or the same.
# line_projection(p, a, b): the Point2D of the line ab nearest to p.
# line_reflection(p, a, b): the mirror image of p in that line.
# distance_to_line(p, a, b): as a float, like all distances.
# distance_to_segment(p, a, b): from p to the nearest point of ab.
# segment_distance(a, b, c, d): between the nearest points of ab and cd.
#
# Example:
#   a, b, c, d = (0, 0), (4, 4), (0, 4), (4, 0)
#   assert segments_cross(a, b, c, d) and line_intersection(a, b, c, d) == (2, 2)
#   assert distance_to_segment((7, 8), a, b) == 5
import math
from collections.abc import Sequence
from typing import Optional

from point import Point2D, cross_sign, dot_sign, geometry_sign, turn_direction

_segment_Pair = Sequence[float]


def on_segment(p: _segment_Pair, a: _segment_Pair, b: _segment_Pair) -> bool:
    return turn_direction(a, b, p) == 0 and dot_sign(p, a, p, b) <= 0


def segments_cross(a: _segment_Pair, b: _segment_Pair, c: _segment_Pair, d: _segment_Pair) -> bool:
    splits_cd = turn_direction(a, b, c) * turn_direction(a, b, d) < 0
    return splits_cd and turn_direction(c, d, a) * turn_direction(c, d, b) < 0


def segments_intersect(a: _segment_Pair, b: _segment_Pair, c: _segment_Pair, d: _segment_Pair) -> bool:
    touch = on_segment(a, c, d) or on_segment(b, c, d) or on_segment(c, a, b) or on_segment(d, a, b)
    return touch or segments_cross(a, b, c, d)


def line_intersection(a: _segment_Pair, b: _segment_Pair, c: _segment_Pair, d: _segment_Pair) -> Optional[Point2D]:
    if math.hypot(*a, *b) > math.hypot(*c, *d):  # Starting from the smaller coordinates keeps the error small.
        a, b, c, d = c, d, a, b
    first, second = Point2D(*b) - a, Point2D(*d) - c
    assert any(first) and any(second)
    if cross_sign(a, b, c, d) == 0:
        return None
    return first * (Point2D(*c) - a).cross(second) / first.cross(second) + a


def segment_intersection(a: _segment_Pair, b: _segment_Pair, c: _segment_Pair, d: _segment_Pair) -> list[Point2D]:
    if segments_cross(a, b, c, d) and (crossing := line_intersection(a, b, c, d)):
        return [crossing]
    shared: list[Point2D] = []
    scale = math.hypot(*a, *b, *c, *d)
    for end in a, b, c, d:
        is_new = all(geometry_sign(max(map(abs, p - end)), scale) for p in shared)
        if is_new and on_segment(end, a, b) and on_segment(end, c, d):
            shared.append(Point2D(*end))
    return shared


def line_projection(p: _segment_Pair, a: _segment_Pair, b: _segment_Pair) -> Point2D:
    along = Point2D(*b) - a
    return along * along.dot(Point2D(*p) - a) / along.norm() + a


def line_reflection(p: _segment_Pair, a: _segment_Pair, b: _segment_Pair) -> Point2D:
    return line_projection(p, a, b) * 2 - p


def distance_to_line(p: _segment_Pair, a: _segment_Pair, b: _segment_Pair) -> float:
    along = Point2D(*b) - a
    return abs(along.cross(Point2D(*p) - a)) / along.length()


def distance_to_segment(p: _segment_Pair, a: _segment_Pair, b: _segment_Pair) -> float:
    along, from_a, from_b = Point2D(*b) - a, Point2D(*p) - a, Point2D(*p) - b
    if along.dot(from_a) <= 0:
        return from_a.length()
    if along.dot(from_b) >= 0:
        return from_b.length()
    return distance_to_line(p, a, b)


def segment_distance(a: _segment_Pair, b: _segment_Pair, c: _segment_Pair, d: _segment_Pair) -> float:
    if segments_cross(a, b, c, d):
        return 0.0
    return min(distance_to_segment(*ends) for ends in ((a, c, d), (b, c, d), (c, a, b), (d, a, b)))
