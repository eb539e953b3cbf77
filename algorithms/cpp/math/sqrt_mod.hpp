// Square roots modulo a prime (Tonelli-Shanks).
// Also: mod_sqrt, modsqrt, tonelli_shanks, quadratic_residue
// Complexity: O(log^2 p) at worst; O(log p) for most p
// Rare: yes
//
// square_root_mod(a, p): the least x >= 0 with x * x = a modulo the prime p, or -1. The other root is p - x.
//
// Example:
//   assert(square_root_mod(2, 7) == 3 && square_root_mod(3, 7) == -1);
#pragma once
#include <algorithm>
#include <cassert>

#include "power_mod.hpp"

inline long long square_root_mod(long long a, long long p) {
  assert(p >= 2);
  if ((a %= p) < 0) a += p;
  if (a < 2) return a;
  if (power_mod(a, p / 2, p) != 1) return -1;
  long long twos = __builtin_ctzll(p - 1), odd = (p - 1) >> twos, non_square = 2;
  while (power_mod(non_square, p / 2, p) == 1) ++non_square;
  // x * x = a * error throughout. The order of unit is 2^twos, and that of error is smaller.
  long long x = power_mod(a, odd / 2 + 1, p), error = power_mod(a, odd, p), unit = power_mod(non_square, odd, p);
  for (; error != 1; --twos) {
    assert(twos >= 2 && "p is not prime");
    long long square = multiply_mod(unit, unit, p);
    if (power_mod(error, 1LL << (twos - 2), p) != 1)
      x = multiply_mod(x, unit, p), error = multiply_mod(error, square, p);
    unit = square;
  }
  return std::min(x, p - x);
}
