import random

from wavelet_matrix import WaveletMatrix


def test_against_sorted_slices():
    for n in range(20):
        values = random.choices(range(-n // 2, 3), k=n)
        items = WaveletMatrix(values)
        for _ in range(25):
            l, r = sorted(random.choices(range(n + 1), k=2))
            low, high = sorted(random.choices(range(-12, 5), k=2))
            part = sorted(values[l:r])
            assert [items.kth_smallest(l, r, k) for k in range(r - l)] == part
            assert items.count(l, r, low) == part.count(low)
            assert items.count_less(l, r, high) == sum(x < high for x in part)
            assert items.count_between(l, r, low, high) == sum(low <= x < high for x in part)
