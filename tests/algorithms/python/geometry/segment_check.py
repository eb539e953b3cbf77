import math
import random

from point import Point2D, turn_direction
from segment import (
    distance_to_segment,
    line_intersection,
    line_projection,
    line_reflection,
    on_segment,
    segment_distance,
    segment_intersection,
    segments_cross,
    segments_intersect,
)


def samples(a, b):
    """Segments in a 3 by 3 grid meet only at multiples of 1/840 of their length."""
    return {(a[0] * (840 - t) + b[0] * t, a[1] * (840 - t) + b[1] * t) for t in range(841)}


def test_against_sampling():
    for _ in range(120):
        a, b, c, d = ends = [(random.randint(0, 2), random.randint(0, 2)) for _ in range(4)]
        first, second = samples(a, b), samples(c, d)
        shared = sorted((x / 840, y / 840) for x, y in first & second)
        found = sorted(segment_intersection(*ends))
        assert len(found) == min(len(shared), 2) and segments_intersect(*ends) == bool(shared)
        assert all(math.dist(p, q) < 1e-9 for p, q in zip(found, shared[:1] + shared[-1:]))
        assert segments_cross(*ends) == (len(shared) == 1 and shared[0] not in ends)
        nearest = min(math.dist(c, (x / 840, y / 840)) for x, y in first)
        assert abs(distance_to_segment(c, a, b) - nearest) < 1e-4 and on_segment(c, a, b) == (nearest == 0)
        gap = min(distance_to_segment((x / 840, y / 840), c, d) for x, y in (min(first), max(first)))
        assert segment_distance(*ends) <= gap + 1e-9 and (segment_distance(*ends) == 0) == bool(shared)


def test_tolerances_scale():
    for scale in [1e-6, 1, 1e6, 1e9] * 100:
        a, b, c, d = (Point2D(random.uniform(-scale, scale), random.uniform(-scale, scale)) for _ in range(4))
        foot, meeting = line_projection(c, a, b), line_intersection(a, b, c, d)
        assert turn_direction(a, b, foot) == turn_direction(a, b, meeting) == turn_direction(c, d, meeting) == 0
        assert turn_direction(a, b, foot + (b - a).unit().perpendicular() * scale * 1e-5) == 1
        assert turn_direction(a, b, line_reflection(c, a, b)) == -turn_direction(a, b, c)
        assert line_intersection(a, b, c, c + (b - a) / 3) is None
