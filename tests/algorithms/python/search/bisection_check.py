import random

from bisection import first_true, first_true_real, last_true, last_true_real


def test_every_border():
    for border in range(-6, 7):
        assert first_true(-4, 4, border.__le__) == min(max(border, -4), 4) == last_true(-4, 4, border.__gt__) + 1
    assert first_true(0, 1e18, lambda x: x > 10**17) == 10**17 + 1


def test_reals():
    for _ in range(50):
        border = random.uniform(-1e9, 1e9)
        assert first_true_real(-1e9, 1e9, border.__le__) == border == last_true_real(-1e9, 1e9, border.__ge__)
