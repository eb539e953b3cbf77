import math
import random

from li_chao_tree import LiChaoTree


def test_against_every_line():
    for _ in range(80):
        low = random.randint(-20, 5)
        high = low + random.randint(1, 25)
        lines, best = LiChaoTree(low, high), dict.fromkeys(range(low, high), math.inf)
        for _ in range(12):
            a, b, l, r = random.randint(-9, 9), random.randint(-50, 50), low, high
            if random.random() < 0.7:
                l, r = sorted(random.choices(range(low - 2, high + 3), k=2))
                lines.add_segment(l, r, a, b)
            else:
                lines.add_line(a, b)
            best = {x: min(y, a * x + b) if l <= x < r else y for x, y in best.items()}
            assert {x: lines.lowest(x) for x in best} == best
