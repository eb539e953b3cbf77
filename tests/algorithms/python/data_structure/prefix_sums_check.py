import random

from prefix_sums import PrefixSums


def test_against_a_list():
    for n in range(15):
        values = random.choices(range(3), k=n)
        sums = PrefixSums(values)
        assert all(sums.sum(l, r) == sum(values[l:r]) for r in range(n + 1) for l in range(r + 1))
        for target in range(-1, 2 * n + 2):
            assert sums.lower_bound(target) == next((i for i in range(n) if sums.prefix(i + 1) >= target), n)
