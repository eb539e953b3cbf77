# Whether a multinomial coefficient is odd: just when no two counts share a bit (Kummer's theorem).
# Also: binomial_parity, odd_binomial, kummer
# Complexity: O(n)
# Rare: yes
#
# multinomial_parity(counts): (sum of counts)! / (product of each count!) modulo 2. Counts are non-negative.
#   For C(n, k), pass [k, n - k].
#
# Example:
#   assert multinomial_parity([1, 2, 4]) == 1 and multinomial_parity([1, 3]) == 0
from collections.abc import Iterable


def multinomial_parity(counts: Iterable[int]) -> int:
    seen = shared = 0
    for count in counts:
        assert count >= 0
        shared |= seen & count
        seen |= count
    return int(shared == 0)
