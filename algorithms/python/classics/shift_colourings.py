# Counts the colourings of a row, where any l consecutive cells may be rotated any number of times.
# Also: shift_colorings, rotate_segment_colourings
# Complexity: O(n); O(sqrt(n)) for l = n
# Rare: yes
#
# shift_colourings(n, l, k, modulus=998244353): the classes of rows of n cells in k >= 0 colours, for 1 <= l <= n.
#   The modulus is a prime above n.
#
# Example:
#   assert shift_colourings(4, 3, 4) == 36
from necklaces import necklaces


def shift_colourings(n: int, l: int, k: int, modulus: int = 998244353) -> int:
    assert 1 <= l <= n < modulus and k >= 0
    if l == 1:
        return pow(k, n, modulus)
    if l == n:
        return necklaces(n, k, modulus)
    # An even l reaches every order, which leaves C(n + k - 1, n) multisets. An odd l reaches only even permutations,
    # which splits in two each of the C(k, n) multisets that repeat no colour.
    rising, falling, factorial = 1, l % 2, 1
    k %= modulus
    for i in range(n):
        rising = rising * (k + i) % modulus
        falling = falling * (k - i) % modulus
        factorial = factorial * (i + 1) % modulus
    return (rising + falling) * pow(factorial, -1, modulus) % modulus
