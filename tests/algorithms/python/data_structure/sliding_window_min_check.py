import operator
import random

from sliding_window_min import sliding_window_min


def test_against_slices():
    for n in range(20):
        values = random.choices(range(6), k=n)
        for width in range(1, n + 3):
            windows = [values[i : i + width] for i in range(n - width + 1)]
            assert sliding_window_min(values, width) == list(map(min, windows))
            assert sliding_window_min(values, width, operator.gt) == list(map(max, windows))
