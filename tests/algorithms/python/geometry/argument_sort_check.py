import math
import random

from argument_sort import argument_less, sort_by_argument


def test_against_atan2():
    for _ in range(100):
        points = [(random.randint(-3, 3), random.randint(-3, 3)) for _ in range(12)]
        angle = {p: round(math.atan2(p[1], p[0]), 9) for p in points}
        assert all(argument_less(a, b) == (angle[a] < angle[b]) for a in points for b in points)
        sort_by_argument(points)
        assert [angle[p] for p in points] == sorted(angle[p] for p in points)


def test_angles_that_floats_cannot_tell_apart():
    expected = [(10**9 + k, 10**9 + k - 1) for k in range(30)]
    points = random.sample(expected, 30)
    sort_by_argument(points)
    assert points == expected
