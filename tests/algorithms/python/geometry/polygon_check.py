import math
import random

from polygon import point_in_polygon, polygon_centroid, polygon_cut, polygon_double_area, polygon_is_convex


def test_histograms_against_their_cells():
    for _ in range(60):
        heights = [random.randint(1, 4) for _ in range(random.randint(1, 4))]
        cells = {(x, y) for x, height in enumerate(heights) for y in range(height)}
        outline = [(0, 0), *((x + side, h) for x, h in enumerate(heights) for side in (0, 1)), (len(heights), 0)]
        polygon = list(dict.fromkeys(reversed(outline)))
        assert polygon_double_area(polygon) == 2 * len(cells) == -polygon_double_area(polygon[::-1])
        centre = [sum(axis) / len(cells) + 0.5 for axis in zip(*cells)]
        assert math.dist(polygon_centroid(polygon), centre) < 1e-9
        assert polygon_is_convex(polygon) == (len(set(heights)) == 1)
        for x in range(-1, 6):
            for y in range(-1, 6):
                around = len(cells & {(x, y), (x - 1, y), (x, y - 1), (x - 1, y - 1)})
                assert point_in_polygon((x, y), polygon) == {0: -1, 4: 1}.get(around, 0)
        above = sum(2 if y > x else y == x for x, y in cells)
        assert abs(polygon_double_area(polygon_cut(polygon, (0, 0), (1, 1))) - above) < 1e-9
