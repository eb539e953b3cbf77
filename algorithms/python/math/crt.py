# Solves simultaneous congruences, whose moduli need not be coprime.
# Also: chinese_remainder, excrt, congruences, garner
# Complexity: O(n log lcm)
#
# chinese_remainder(remainders, moduli): (x, lcm), where x in [0, lcm) leaves every remainder; (0, 0) if no x does.
#   Remainders have any sign, and moduli are at least 1.
#
# Example:
#   assert chinese_remainder([2, 4], [6, 10]) == (14, 30)
#   assert chinese_remainder([0, 1], [2, 4]) == (0, 0)
import math
from collections.abc import Sequence


def chinese_remainder(remainders: Sequence[int], moduli: Sequence[int]) -> tuple[int, int]:
    assert len(remainders) == len(moduli)
    x, period = 0, 1
    for wanted, m in zip(remainders, moduli):
        assert m >= 1
        g = math.gcd(period, m)
        if (wanted - x) % g:
            return 0, 0
        growth = m // g
        x += period * ((wanted - x) // g * pow(period // g, -1, growth) % growth)
        period *= growth
    return x, period
