// Counts the colourings of a ring up to rotation (Burnside's lemma).
// Also: burnside, polya, necklace, rotations
// Complexity: O(sqrt(n) + d log n), where n has d divisors
// Rare: yes
//
// necklaces<Mint>(n, k): the rings of n >= 1 beads in k >= 0 colours, where rotated rings are the same.
//   n is coprime to the modulus.
//
// Example:
//   assert(necklaces<ModInt<998244353>>(6, 2) == 14);
#pragma once
#include <cassert>
#include <utility>
#include <vector>

#include "modint.hpp"

template <class Mint> Mint necklaces(long long n, long long k) {
  assert(n >= 1 && k >= 0);
  std::vector<std::pair<long long, long long>> orders = {{1, 1}};  // each divisor, and the rotations of that order
  for (long long rest = n, p = 2; rest > 1; ++p) {
    if (p > rest / p) p = rest;
    std::size_t known = orders.size();
    for (long long power = 1; rest % p == 0; rest /= p, power *= p)
      for (std::size_t i = 0; i < known; ++i)
        orders.emplace_back(orders[i].first * power * p, orders[i].second * power * (p - 1));
  }
  Mint unchanged = 0;
  for (auto [order, rotations] : orders) unchanged += Mint(k).pow(n / order) * rotations;
  return unchanged / n;
}
