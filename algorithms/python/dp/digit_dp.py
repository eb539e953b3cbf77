# Counts the numbers from 0 to a limit by a state that is built from their digits.
# Also: keta_dp, digits_dp, count_by_digits
# Complexity: O(digits * base * states)
#
# digit_dp(limit, start, step, base=10, modulus=None): a Counter of how many of 0..limit, limit included, end in each
#   state. A number's state begins as start, and each digit, the highest first, makes it step(state, digit). There
#   are no leading zeros, but 0 has the digit 0. The limit is an integer or a string of digits.
#
# Example:
#   by_digit_sum = digit_dp(30, 0, lambda total, digit: (total + digit) % 4)
#   assert by_digit_sum[0] == 7  # 0, 4, 8, 13, 17, 22, 26
from collections import Counter
from collections.abc import Callable
from typing import Any, Optional, Union


def digit_dp(
    limit: Union[int, str], start: Any, step: Callable[[Any, int], Any], base: int = 10, modulus: Optional[int] = None
) -> Counter[Any]:
    assert base >= 2
    if isinstance(limit, str):
        digits = [int(c, base) for c in limit.strip().lstrip("0")]
    elif limit < 0:
        return Counter()
    else:
        digits = []
        while limit:
            limit, digit = divmod(limit, base)
            digits.insert(0, digit)
    below: dict[Any, int] = {}  # the prefixes that are already smaller than the limit's
    tight = start
    for i, top in enumerate(digits):
        moves = [(state, ways % modulus if modulus else ways, 0, base) for state, ways in below.items()]
        moves += [(tight, 1, 0, top), (start, 1, 1, base)] if i else [(start, 1, 1, top)]
        below = {}
        for state, ways, low, high in moves:
            for digit in range(low, high):
                following = step(state, digit)
                below[following] = below.get(following, 0) + ways
        tight = step(tight, top)
    counts = Counter(below)
    counts.update([step(start, 0), tight] if digits else [step(start, 0)])
    return Counter({state: ways % modulus for state, ways in counts.items()}) if modulus else counts
