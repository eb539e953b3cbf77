import random

from rectangle_sum import RectangleSum


def test_against_every_point():
    for steps in range(50):
        sums, points, expected = RectangleSum(), [], []
        for _ in range(steps):
            (x1, x2), (y1, y2) = (sorted(random.choices(range(-4, 5), k=2)) for _ in "xy")
            if random.getrandbits(1):
                points.append((x1, y2, random.randint(-99, 99)))
                sums.add(*points[-1])
            else:
                sums.query(x1, y1, x2, y2)
                expected.append(sum(weight for x, y, weight in points if x1 <= x < x2 and y1 <= y < y2))
        assert sums.answers() == expected
