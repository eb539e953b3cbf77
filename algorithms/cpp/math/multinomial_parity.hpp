// Whether a multinomial coefficient is odd: just when no two counts share a bit (Kummer's theorem).
// Also: binomial_parity, odd_binomial, kummer
// Complexity: O(n)
// Rare: yes
//
// multinomial_parity(counts): (sum of counts)! / (product of each count!) modulo 2. Counts are non-negative.
//   For C(n, k), pass {k, n - k}.
//
// Example:
//   assert(multinomial_parity({1, 2, 4}) == 1 && multinomial_parity({1, 3}) == 0);
#pragma once
#include <cassert>
#include <vector>

template <class Count = long long> int multinomial_parity(const std::vector<Count>& counts) {
  Count seen = 0, shared = 0;
  for (Count count : counts) {
    assert(count >= 0);
    shared |= seen & count, seen |= count;
  }
  return shared == 0;
}
