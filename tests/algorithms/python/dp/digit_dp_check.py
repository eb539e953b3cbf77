from collections import Counter
from functools import reduce

from digit_dp import digit_dp


def step(state, digit):
    return (state * 3 + digit + 1) % 7


def test_against_every_number():
    for base, form in (2, "b"), (10, "d"), (16, "x"):
        expected = Counter()
        assert not digit_dp(-1, 0, step, base)
        for limit in range(270):
            text = format(limit, form)
            expected[reduce(step, (int(c, base) for c in text), 0)] += 1
            assert digit_dp(limit, 0, step, base) == digit_dp("0" + text, 0, step, base) == expected


def test_modulus():
    assert digit_dp("9" * 50, False, lambda seen, digit: seen or digit == 7, modulus=1009)[False] == pow(9, 50, 1009)
