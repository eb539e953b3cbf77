import random
from functools import partial

from ternary_search import ternary_search_integer, ternary_search_real


def valley(first, last, x):
    return max(3 * (first - x), x - last, 0)


def test_valleys_with_a_flat_floor():
    for _ in range(200):
        low, high = sorted(random.sample(range(-9, 10), 2))
        f = partial(valley, *sorted(random.choices(range(-12, 13), k=2)))
        assert ternary_search_integer(low, high, f) == min(range(low, high), key=f)
        x = ternary_search_real(low, high, f)
        assert low <= x <= high and f(x) < min(map(f, range(low, high + 1))) + 1e-9
