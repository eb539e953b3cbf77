# Sums of weighted points in rectangles, for any coordinates, with all queries answered at the end.
# Also: point_add_rectangle_sum, offline_rectangle_sum, count_points_in_rectangle, offline_fenwick_2d
# Complexity: O(n log n) if all points come before all queries, and otherwise O(n log^2 n); O(n) memory
#
# RectangleSum(): no points yet.
#   add(x, y, weight=1): adds a point.
#   query(x1, y1, x2, y2): asks for the sum of the points so far in [x1, x2) * [y1, y2).
#   answers(): the sums, in the order of the queries.
#
# Example:
#   points = RectangleSum()
#   points.add(1, 1, 5)
#   points.query(0, 0, 9, 9)
#   points.add(-4, 2, 7)
#   points.query(-9, 0, 9, 9)
#   assert points.answers() == [5, 12]
from bisect import bisect_left

from fenwick import Fenwick


class RectangleSum:
    def __init__(self) -> None:
        # A phase is a batch of points and then a batch of queries.
        self.points: list[tuple[int, int, int, int]] = []  # x, y, phase, weight
        self.sides: list[tuple[int, int, int, int]] = []  # x, y1, phase, y2
        self.phase = 0

    def add(self, x: int, y: int, weight: int = 1) -> None:
        if self.sides and self.sides[-1][2] == self.phase:
            self.phase += 1
        self.points.append((x, y, self.phase, weight))

    def query(self, x1: int, y1: int, x2: int, y2: int) -> None:
        assert x1 <= x2 and y1 <= y2
        self.sides += [(x1, y1, self.phase, y2), (x2, y1, self.phase, y2)]

    def answers(self) -> list[int]:
        axis = sorted([point[1] for point in self.points])
        points = [(x, bisect_left(axis, y), phase, weight) for x, y, phase, weight in self.points]
        sides = [
            (x, bisect_left(axis, y1), phase, bisect_left(axis, y2), i)
            for i, (x, y1, phase, y2) in enumerate(self.sides)
        ]
        column, on_left = Fenwick(len(axis)), [0] * len(sides)
        # Divides and conquers the phases [start, end), whose points and sides are in the order of x.
        stack = [(0, self.phase + 1, sorted(points, key=lambda p: p[0]), sorted(sides, key=lambda s: s[0]))]
        while stack:
            start, end, points, sides = stack.pop()
            if end - start > 1:
                middle = (start + end) // 2
                early, late = [p for p in points if p[2] < middle], [s for s in sides if s[2] >= middle]
                stack.append((start, middle, early, [s for s in sides if s[2] < middle]))
                stack.append((middle, end, [p for p in points if p[2] >= middle], late))
                points, sides = early, late
            passed = 0
            for x, low, _, high, i in sides:
                while passed < len(points) and points[passed][0] < x:
                    column.add(points[passed][1], points[passed][3])
                    passed += 1
                on_left[i] += column.sum(low, high)
            for _, y, _, weight in points[:passed]:
                column.add(y, -weight)
        return [on_left[i + 1] - on_left[i] for i in range(0, len(on_left), 2)]
