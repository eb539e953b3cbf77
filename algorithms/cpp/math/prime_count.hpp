// Counts the primes up to n without listing them (Lucy's method).
// Also: counting_primes, prime_pi, lucy_dp
// Complexity: O(n^(3/4) / log n) time and O(sqrt n) memory
// Rare: yes
//
// count_primes(n): how many primes are at most n, for 0 <= n < 2^53. 10^13 takes about a second.
//
// Example:
//   assert(count_primes(100) == 25 && count_primes(1000000) == 78498);
#pragma once
#include <algorithm>
#include <cassert>
#include <cstdint>
#include <vector>

#include "integer_sqrt.hpp"

inline long long count_primes(long long n) {
  assert(0 <= n && n < (1LL << 53));
  if (n < 2) return 0;
  long long root = integer_sqrt(n);
  // For an odd i, how many odd numbers of 3..i and of 3..n/i have survived the sieve so far, at index i / 2.
  std::vector<int32_t> low((root + 1) / 2), needed(low.size());
  std::vector<long long> high(low.size());
  for (int32_t i = 1; i <= root; i += 2) {
    low[i / 2] = i / 2;
    high[i / 2] = (n / i - 1) / 2;
    needed[i / 2] = i;
  }
  for (int32_t p = 3; p <= root; p += 2) {
    int32_t smaller = low[p / 2 - 1];
    if (low[p / 2] == smaller) continue;
    // The answer no longer depends on n/i once a prime factor of i has been sieved.
    auto sieved = [p](int32_t i) { return i % p == 0; };
    if (p <= root / p) needed.erase(std::remove_if(needed.begin(), needed.end(), sieved), needed.end());
    long long rest = n / p, last = rest / p;
    for (long long i : needed) {
      if (i > last) break;
      high[i / 2] -= (i * p <= root ? high[i * p / 2] : low[(rest / i - 1) / 2]) - smaller;
    }
    for (long long q = (root / p - 1) | 1, k = (root - 1) / 2; q >= p; q -= 2)
      for (int32_t removed = low[q / 2] - smaller; k >= q * p / 2; --k) low[k] -= removed;
  }
  return high[0] + 1;
}
