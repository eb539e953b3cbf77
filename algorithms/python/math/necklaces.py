# Counts the colourings of a ring up to rotation (Burnside's lemma).
# Also: burnside, polya, necklace, rotations
# Complexity: O(sqrt(n) + d log n), where n has d divisors
# Rare: yes
#
# necklaces(n, k, modulus=998244353): the rings of n >= 1 beads in k >= 0 colours, where rotated rings are the same.
#   Any modulus will do.
#
# Example:
#   assert necklaces(6, 2) == 14
def necklaces(n: int, k: int, modulus: int = 998244353) -> int:
    assert n >= 1 and k >= 0
    orders = [(1, 1)]  # each divisor, and the rotations of that order
    rest, p = n, 2
    while rest > 1:
        if p * p > rest:
            p = rest
        known, power = len(orders), 1
        while rest % p == 0:
            orders += [(order * power * p, rotations * power * (p - 1)) for order, rotations in orders[:known]]
            rest //= p
            power *= p
        p += 1
    return sum(pow(k, n // order, n * modulus) * rotations for order, rotations in orders) // n % modulus
