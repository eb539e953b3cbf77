# Counts the permutations that rise at exactly the given positions and fall at the others.
# Also: ascent_set, descent_set, up_down_permutations
# Complexity: O(n + m^2) for m positions
# Rare: yes
#
# permutations_with_ascents(n, ascents, modulus=998244353): the permutations p of n items where p[i] < p[i + 1] for
#   just the i in ascents. Those are different, in [0, n - 1), in any order. The modulus is a prime above n.
#
# Example:
#   assert permutations_with_ascents(4, [0, 2]) == 5
from collections.abc import Collection

from binomial import Binomial


def permutations_with_ascents(n: int, ascents: Collection[int], modulus: int = 998244353) -> int:
    assert len(set(ascents)) == len(ascents) and all(0 <= ascent < n - 1 for ascent in ascents)
    binomial = Binomial(modulus, n)
    inverse_factorial = binomial.inverse_factorial
    # A multinomial counts the permutations that rise at most at some of these cuts; each unused cut flips the sign.
    cuts = [0, *sorted(ascent + 1 for ascent in ascents), n]
    ways = [1]  # up to each cut, over the factorial of that length, with alternating signs
    for end in cuts[1:]:
        total = 0
        for start, count in zip(cuts, ways):
            total = (total - count * inverse_factorial(end - start)) % modulus
        ways.append(total)
    return (ways[-1] if len(ascents) % 2 else -ways[-1]) * binomial.factorial(n) % modulus
