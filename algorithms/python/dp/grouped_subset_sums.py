# The totals that can be made by taking exactly one score from each group.
# Also: multiple_choice_subset_sum, subset_sum, bitset_dp, possible_scores
# Complexity: O(n + n M / 64) for n scores in all, where M is the largest total
#
# grouped_subset_sums(groups): indexed by total from 0 to M, True where it can be made. Scores are non-negative.
#   Put a 0 in a group that may be skipped, as in a plain subset sum. With an empty group nothing is True.
#
# Example:
#   assert grouped_subset_sums([[0, 2], [1, 3]]) == [False, True, False, True, False, True]
from collections.abc import Collection, Iterable


def grouped_subset_sums(groups: Iterable[Collection[int]]) -> list[bool]:
    reachable, most = 1, 0
    for group in groups:
        assert min(group, default=0) >= 0
        before, reachable = reachable, 0
        for score in group:
            reachable |= before << score
        most += max(group, default=0)
    return [digit == "1" for digit in reversed(format(reachable, f"0{most + 1}b"))]
