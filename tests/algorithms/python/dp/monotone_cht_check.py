import random

from monotone_cht import MonotoneCht


def test_against_every_line():
    for order in [-1, 0, 1] * 60:
        hull, lines, x = MonotoneCht(), [], -20 * order
        for _ in range(25):
            slopes = [a for a, _ in lines] or [0]
            a = random.choice([min(slopes) - random.randint(0, 2), max(slopes) + random.randint(0, 2)])
            lines.append((a, a * a + random.randint(-9, 9)))
            hull.add_line(*lines[-1])
            x = x + order * random.randint(0, 8) / 2 if order else random.randint(-20, 20)
            least = min(a * x + b for a, b in lines)
            assert hull.lowest(x) == least == [hull.lowest, hull.lowest_rising, hull.lowest_falling][order](x)
