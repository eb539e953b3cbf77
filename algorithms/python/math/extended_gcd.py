# Bezout's coefficients and modular inverses, by the extended Euclidean algorithm.
# Also: extgcd, exgcd, egcd, euclid, bezout, inv_mod, modinv, mod_inverse, ext_gcd, invmod, modular_inverse
# Complexity: O(log min(a, b))
#
# extended_gcd(a, b): (g, x, y) with a * x + b * y = g = gcd(a, b) >= 0. Any signs.
#   |x| <= |b| / g and |y| <= |a| / g, if neither a nor b is 0.
# inverse_mod(x, m): the y in [0, m) with x * y = 1 modulo m, or -1 if there is none. m >= 1.
#
# Example:
#   g, x, y = extended_gcd(12, 18)
#   assert g == 6 and 12 * x + 18 * y == 6
#   assert inverse_mod(3, 10) == 7 and inverse_mod(4, 10) == -1
def extended_gcd(a: int, b: int) -> tuple[int, int, int]:
    x, y, next_x, next_y = 1, 0, 0, 1
    while b:
        q = a // b
        a, b = b, a - q * b
        x, next_x = next_x, x - q * next_x
        y, next_y = next_y, y - q * next_y
    return (a, x, y) if a >= 0 else (-a, -x, -y)


def inverse_mod(x: int, m: int) -> int:
    assert m >= 1
    g, y, _ = extended_gcd(x, m)
    return y % m if g == 1 else -1
