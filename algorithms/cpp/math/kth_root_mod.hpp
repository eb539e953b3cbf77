// K-th roots modulo a prime (Adleman-Manders-Miller).
// Also: discrete_root, mod_kth_root, nth_root_mod
// Complexity: O(p^(1/4) + log^3 p) at worst
// Rare: yes
//
// kth_root_mod(a, k, p): some x in [0, p) with x^k = a modulo the prime p, or -1. k >= 0, and 0^0 is 1.
//
// Example:
//   assert(power_mod(kth_root_mod(8, 3, 13), 3, 13) == 8 && kth_root_mod(2, 3, 13) == -1);
#pragma once
#include <cassert>
#include <numeric>

#include "discrete_log.hpp"
#include "extended_gcd.hpp"
#include "factorize.hpp"
#include "power_mod.hpp"

namespace kth_root_mod_detail {
// A root of degree `power`, which is a power of the prime q and divides p - 1. One must exist.
inline long long prime_power_root(long long a, long long q, long long power, long long p) {
  long long order = 1, non_residue = 2;
  while ((p - 1) / order % q == 0) order *= q;
  while (power_mod(non_residue, (p - 1) / q, p) == 1) ++non_residue;
  // x^power = a * error throughout, and error is a power of `generator`, whose digits in base q are cleared in turn.
  long long generator = power_mod(non_residue, (p - 1) / order, p), unit = power_mod(generator, order / q, p);
  long long x = power_mod(a, inverse_mod(power, (p - 1) / order), p);
  long long error = multiply_mod(power_mod(x, power, p), inverse_mod(a, p), p);
  for (long long place = power; place < order; place *= q) {
    long long digit = discrete_log(unit, power_mod(error, order / place / q, p), p, q);
    long long step = power_mod(generator, (q - digit) * (place / power), p);
    x = multiply_mod(x, step, p);
    error = multiply_mod(error, power_mod(step, power, p), p);
  }
  return x;
}
}  // namespace kth_root_mod_detail

inline long long kth_root_mod(long long a, long long k, long long p) {
  assert(k >= 0 && miller_rabin(p));
  if ((a %= p) < 0) a += p;
  if (a == 0) return k == 0 ? -1 : 0;
  long long g = std::gcd(k, p - 1);
  if (power_mod(a, (p - 1) / g, p) != 1) return -1;
  long long x = power_mod(a, inverse_mod(k / g, (p - 1) / g), p);  // What is left to take is a g-th root.
  for (auto [q, exponent] : prime_powers(g))
    x = kth_root_mod_detail::prime_power_root(x, q, power_mod(q, exponent, p), p);
  return x;
}
