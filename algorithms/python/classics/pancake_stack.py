# The expected value of a stack of randomly drawn pancakes, by linearity of expectation.
# Also: random_pancakes, linearity_of_expectation
# Complexity: O(n)
# Rare: yes
#
# pancake_stack(values): pancake i has width i + 1 and value values[i]. Pancakes are drawn at random and stacked,
#   until none is left or one is wider than the top; that one is not stacked. Returns the expected total value.
#
# Example:
#   assert abs(pancake_stack([1, 1, 1]) - 5 / 3) < 1e-12
from collections.abc import Sequence


def pancake_stack(values: Sequence[float]) -> float:
    n = len(values)
    expected = 0.0
    for wider, value in enumerate(reversed(values)):
        # It lies on just j wider ones with chance C(wider, j) * (n - j - 1)! / n!, which falls as fast as 1 / j!.
        chance = stacked = 1 / n
        for j in range(1, min(wider, 20) + 1):
            chance *= (wider - j + 1) / j / (n - j)
            stacked += chance
        expected += stacked * value
    return expected
