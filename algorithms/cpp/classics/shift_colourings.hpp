// Counts the colourings of a row, where any l consecutive cells may be rotated any number of times.
// Also: shift_colorings, rotate_segment_colourings
// Complexity: O(n); O(sqrt(n)) for l = n
// Rare: yes
//
// shift_colourings<Mint>(n, l, k): the classes of rows of n cells in k >= 0 colours, for 1 <= l <= n.
//   The modulus is a prime above n.
//
// Example:
//   assert(shift_colourings<ModInt<998244353>>(4, 3, 4) == 36);
#pragma once
#include <cassert>

#include "../math/any_modint.hpp"
#include "../math/necklaces.hpp"

template <class Mint> Mint shift_colourings(int n, int l, long long k) {
  assert(1 <= l && l <= n && n < modulus_of<Mint>() && k >= 0);
  if (l == 1) return Mint(k).pow(n);
  if (l == n) return necklaces<Mint>(n, k);
  // An even l reaches every order, which leaves C(n + k - 1, n) multisets. An odd l reaches only even permutations,
  // which splits in two each of the C(k, n) multisets that repeat no colour.
  Mint rising = 1, falling = l % 2, factorial = 1;
  for (int i = 0; i < n; ++i) rising *= Mint(k) + i, falling *= Mint(k) - i, factorial *= i + 1;
  return (rising + falling) / factorial;
}
