# The convex polygon that lies left of every one of some directed lines.
# Also: half_plane, halfplane, hpi, polygon_kernel, convex_polygon_intersection
# Complexity: O(n log n)
#
# half_plane_intersection(lines, bound=10**10): each line is a pair of different points (a, b), and keeps what is
#   left of the way from a to b. Returns the corners as pairs of floats, counterclockwise; none if no area is left.
#   Only points with |x|, |y| <= bound count. Every decision is exact, also on floats.
#
# Example:
#   lines = [((0, 0), (1, 0)), ((4, 0), (0, 4)), ((0, 1), (0, 0))]
#   assert sorted(half_plane_intersection(lines)) == [(0, 0), (0, 4), (4, 0)]
from collections import deque
from collections.abc import Iterable, Sequence

from argument_sort import sort_by_argument

# (dx, dy, c) keeps the points with dx * y - dy * x >= c.
_half_plane_intersection_Side = tuple[int, int, int]


def _half_plane_intersection_side(a: Sequence[float], b: Sequence[float]) -> _half_plane_intersection_Side:
    ratios = [x.as_integer_ratio() for x in (*a, *b)]
    scale = max(denominator for _, denominator in ratios)  # A float's denominator is a power of two.
    ax, ay, bx, by = (numerator * scale // denominator for numerator, denominator in ratios)
    assert (ax, ay) != (bx, by)
    return (bx - ax) * scale, (by - ay) * scale, bx * ay - by * ax


def half_plane_intersection(
    lines: Iterable[Sequence[Sequence[float]]], bound: float = 10**10
) -> list[tuple[float, float]]:
    def turn(s: Sequence[int], t: Sequence[int]) -> int:
        return s[0] * t[1] - s[1] * t[0]

    def corner(s: Sequence[int], t: Sequence[int]) -> tuple[int, int, int]:
        return s[2] * t[0] - t[2] * s[0], s[2] * t[1] - t[2] * s[1], turn(s, t)

    def cuts_off(cut: Sequence[int], s: Sequence[int], t: Sequence[int]) -> bool:
        x, y, divisor = corner(s, t)
        return cut[0] * y - cut[1] * x <= cut[2] * divisor

    box = [(-bound, -bound), (bound, -bound), (bound, bound), (-bound, bound)]
    sides = [_half_plane_intersection_side(a, b) for a, b in (*lines, *zip(box, box[1:] + box[:1]))]
    sort_by_argument(sides)
    tightest = sides[:1]  # one for each direction
    for s in sides:
        t = tightest[-1]
        if turn(t, s):
            tightest.append(s)
        elif s[2] * (abs(t[0]) + abs(t[1])) > t[2] * (abs(s[0]) + abs(s[1])):
            tightest[-1] = s
    kept: deque[_half_plane_intersection_Side] = deque()
    for s in tightest:
        while len(kept) >= 2 and cuts_off(s, kept[-2], kept[-1]):
            kept.pop()
        while len(kept) >= 2 and cuts_off(s, kept[0], kept[1]):
            kept.popleft()
        if kept and turn(kept[-1], s) <= 0:
            return []
        kept.append(s)
    while len(kept) >= 3 and cuts_off(kept[0], kept[-2], kept[-1]):
        kept.pop()
    if len(kept) < 3 or turn(kept[-1], kept[0]) <= 0:
        return []
    return [(x / divisor, y / divisor) for x, y, divisor in map(corner, kept, [*kept, kept[0]][1:])]
