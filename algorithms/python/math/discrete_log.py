# Discrete logarithms for any modulus (baby-step giant-step).
# Also: mod_log, modlog, bsgs, exbsgs, baby_step_giant_step
# Complexity: O(sqrt m) time and memory
# Rare: yes
#
# discrete_log(x, y, m): the least k >= 0 with x^k = y modulo m >= 1, or -1. 0^0 is 1.
#
# Example:
#   assert discrete_log(2, 3, 5) == 3 and discrete_log(2, 0, 8) == 3 and discrete_log(2, 3, 8) == -1
import math
import os


def discrete_log(x: int, y: int, m: int) -> int:
    assert m >= 1
    x, y = x % m, y % m
    k, factor = 0, 1 % m  # What is left to solve is factor * x^(answer - k) = y.
    while factor != y and (g := math.gcd(x, m)) > 1:
        if y % g:
            return -1
        m, y, k = m // g, y // g, k + 1
        factor = factor * (x // g) % m
    if factor == y:
        return k
    steps = math.isqrt(m) + 1
    salt = int.from_bytes(os.urandom(7), "little")  # so that no prepared input can make the keys collide
    largest = {}  # for y * x^j, the largest such j
    for j in range(steps):
        largest[y ^ salt] = j
        y = y * x % m
    stride = pow(x, steps, m)
    for i in range(1, steps + 1):
        factor = factor * stride % m
        if factor ^ salt in largest:
            return k + i * steps - largest[factor ^ salt]
    return -1
