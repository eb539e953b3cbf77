# The convex polygon of all sums of a point of one convex polygon and a point of another.
# Also: minkowski, convex_polygon_sum
# Complexity: O(n log n)
#
# minkowski_sum(a, b): the corners of the sum of the convex hulls of two sets of points, as convex_hull gives them.
#   Two hulls meet if the sum of one and the negated other contains (0, 0).
#
# Example:
#   assert minkowski_sum([(0, 0), (2, 0)], [(0, 0), (0, 1)]) == [(0, 0), (2, 0), (2, 1), (0, 1)]
from collections.abc import Iterable

from convex_hull import convex_hull


def minkowski_sum(a: Iterable[tuple[int, int]], b: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    first, second = convex_hull(a), convex_hull(b)
    n, m = len(first), len(second)
    corners = []
    i = j = 0
    # Walks along the edges of both, in the order of their angles.
    while n and m and (i < n or j < m):
        p, p_next, q, q_next = first[i % n], first[(i + 1) % n], second[j % m], second[(j + 1) % m]
        corners.append((p[0] + q[0], p[1] + q[1]))
        cross = (p_next[0] - p[0]) * (q_next[1] - q[1]) - (p_next[1] - p[1]) * (q_next[0] - q[0])
        turn = -1 if i == n else 1 if j == m else cross
        i += turn >= 0
        j += turn <= 0
    return corners
