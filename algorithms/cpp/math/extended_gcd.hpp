// Bezout's coefficients and modular inverses, by the extended Euclidean algorithm.
// Also: extgcd, exgcd, egcd, euclid, bezout, inv_mod, modinv, mod_inverse, ext_gcd, invmod, modular_inverse
// Complexity: O(log min(a, b))
//
// extended_gcd(a, b): {g, x, y} with a * x + b * y = g = gcd(a, b) >= 0. Any signs, but not LLONG_MIN.
//   |x| <= |b| / g and |y| <= |a| / g, if neither a nor b is 0.
// inverse_mod(x, m): the y in [0, m) with x * y = 1 modulo m, or -1 if there is none. m >= 1.
//
// Example:
//   auto [g, x, y] = extended_gcd(12, 18);
//   assert(g == 6 && 12 * x + 18 * y == 6);
//   assert(inverse_mod(3, 10) == 7 && inverse_mod(4, 10) == -1);
#pragma once
#include <array>
#include <cassert>
#include <utility>

inline std::array<long long, 3> extended_gcd(long long a, long long b) {
  long long x = 1, y = 0, next_x = 0, next_y = 1;
  while (b) {
    long long q = a / b;
    a = std::exchange(b, a % b);
    x = std::exchange(next_x, x - q * next_x);
    y = std::exchange(next_y, y - q * next_y);
  }
  if (a < 0) return {-a, -x, -y};
  return {a, x, y};
}

inline long long inverse_mod(long long x, long long m) {
  assert(m >= 1);
  auto bezout = extended_gcd(x % m, m);
  if (bezout[0] != 1) return -1;
  return bezout[1] < 0 ? bezout[1] + m : bezout[1];
}
