import random

from half_plane_intersection import half_plane_intersection
from point import turn_direction
from polygon import polygon_cut, polygon_double_area


def test_against_cutting():
    for unit in [1, 0.25] * 200:
        lines, cut = [], [(-9, -9), (9, -9), (9, 9), (-9, 9)]
        for _ in range(random.randint(0, 7)):
            a, b = ((random.randint(-2, 2) * unit, random.randint(-2, 2) * unit) for _ in range(2))
            if turn_direction(a, b, (0, 0)) < 0 and random.random() < 0.7:
                a, b = b, a
            if a != b:
                lines.append((a, b))
                cut = polygon_cut(cut, a, b)
        corners, area = half_plane_intersection(lines, 9), polygon_double_area(cut)
        assert abs(polygon_double_area(corners) - area) < 1e-7 and bool(corners) == (area > 1e-7)
