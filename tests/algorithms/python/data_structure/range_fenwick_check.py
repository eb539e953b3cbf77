import random

from range_fenwick import RangeFenwick


def test_against_a_list():
    for n in range(18):
        model = [random.randint(-9, 9) * (n % 2) for _ in range(n)]
        sums = RangeFenwick(model if n % 2 else n)
        for x in random.choices(range(-9, 9), k=30):
            l, r = sorted(random.choices(range(n + 1), k=2))
            assert sums.sum(l, r) == sum(model[l:r]) and (l == n or sums.get(l) == model[l])
            sums.add(l, r, x)
            model[l:r] = [old + x for old in model[l:r]]
