import random

from convex_hull import convex_hull
from minkowski_sum import minkowski_sum


def test_against_the_hull_of_all_sums():
    for _ in range(400):
        a, b = ([(random.randint(-3, 3), random.randint(-3, 3)) for _ in range(random.randint(0, 6))] for _ in range(2))
        assert minkowski_sum(a, b) == convex_hull((x + u, y + v) for x, y in a for u, v in b)
