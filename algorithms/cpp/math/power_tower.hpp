// A tower of powers a^(b^(c^...)) modulo any number, by Euler's theorem.
// Also: tetration, tetration_mod, exponent_tower, extended_euler_theorem
// Complexity: O(n + log^2 m), and factoring O(log m) numbers
// Rare: yes
//
// power_tower(a, m): a[0]^(a[1]^(...)) modulo m >= 1, for items >= 0. An empty tower is 1, and so is 0^0.
// tetration_mod(a, height, m): the same for `height` copies of a.
//
// Example:
//   assert(power_tower({2, 3, 2}, 1000) == 512 && tetration_mod(3, 1000000000, 1000) == 387);
#pragma once
#include <algorithm>
#include <cassert>
#include <cstddef>
#include <vector>

#include "factorize.hpp"
#include "power_mod.hpp"

template <class T = long long> long long power_tower(const std::vector<T>& a, long long m) {
  assert(m >= 1);
  std::vector<long long> moduli{m};
  while (moduli.size() <= a.size()) moduli.push_back(euler_phi(moduli.back()));
  // The tower so far, modulo its level's modulus, and capped at 64: no prime divides a modulus that often.
  long long residue = 1 % moduli.back(), capped = 1;
  for (size_t i = a.size(); i--;) {
    long long base = a[i], exponent = capped, period = moduli[i + 1];
    assert(base >= 0);
    if (exponent < 64) residue = power_mod(base, exponent, moduli[i]);
    else residue = multiply_mod(power_mod(base, residue, moduli[i]), power_mod(base, period, moduli[i]), moduli[i]);
    for (capped = 1; exponent > 0; --exponent) capped = std::min(capped * std::min(base, 64LL), 64LL);
  }
  return residue;
}

inline long long tetration_mod(long long a, long long height, long long m) {
  assert(height >= 0);
  // Euler's phi reaches 1 within 64 steps. Only the parity of a greater height matters, for a = 0.
  return power_tower(std::vector<long long>(std::min(height, 70 + height % 2), a), m);
}
