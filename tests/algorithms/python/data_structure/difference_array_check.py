import random

from difference_array import DifferenceArray


def test_against_a_list():
    for n in range(12):
        items, model = DifferenceArray(n), [0] * n
        for x in random.choices(range(-9, 9), k=20):
            l, r = sorted(random.choices(range(n + 1), k=2))
            items.add(l, r, x)
            model[l:r] = [old + x for old in model[l:r]]
            assert items.values() == model
