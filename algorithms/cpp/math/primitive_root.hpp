// A generator of the non-zero residues of a prime, and the order of any residue.
// Also: multiplicative_order, generator_mod_p
// Complexity: that of factoring, O(p^(1/4)) expected
// Rare: yes
//
// smallest_primitive_root(p): the least g whose powers give all of 1..p-1 modulo the prime p.
// multiplicative_order(x, m): the least k >= 1 with x^k = 1 modulo m >= 1. x must be coprime to m.
//
// Example:
//   assert(smallest_primitive_root(998244353) == 3 && multiplicative_order(10, 7) == 6);
#pragma once
#include <algorithm>
#include <cassert>
#include <numeric>

#include "factorize.hpp"
#include "power_mod.hpp"

inline long long smallest_primitive_root(long long p) {
  assert(miller_rabin(p));
  auto powers = prime_powers(p - 1);
  for (long long g = 1;; ++g) {
    auto falls_short = [&](auto power) { return power_mod(g, (p - 1) / power.first, p) == 1; };
    if (std::none_of(powers.begin(), powers.end(), falls_short)) return g;
  }
}

inline long long multiplicative_order(long long x, long long m) {
  assert(m >= 1 && std::gcd(x % m, m) == 1);
  long long order = euler_phi(m);
  for (long long p : prime_factors(order))
    if (power_mod(x, order / p, m) == 1) order /= p;
  return order;
}
