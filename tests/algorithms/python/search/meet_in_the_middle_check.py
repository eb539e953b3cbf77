import random
from itertools import combinations

from meet_in_the_middle import count_subsets_in_range, largest_subset_sum, sorted_subset_sums


def test_against_every_subset():
    for _ in range(200):
        values = random.choices(range(-5, 9), k=random.randint(0, 7))
        sums = sorted(sum(part) for k in range(8) for part in combinations(values, k))
        low, high = sorted(random.choices(range(sums[0], 20), k=2))
        assert sorted_subset_sums(values) == sums
        assert count_subsets_in_range(values, low, high) == sum(low <= total < high for total in sums)
        assert largest_subset_sum(values, low) == max(total for total in sums if total <= low)
