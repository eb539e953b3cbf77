// Counts the primes up to n without listing them (Lucy's method).
// Also: counting_primes, prime_pi, lucy_dp
// Complexity: O(n^(3/4) / log n) time and O(sqrt n) memory
// Rare: yes
//
// count_primes(n): how many primes are at most n, for 0 <= n < 2^53. 10^12 takes about a second.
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
  // How many of 2..i and of 2..n/i have survived the sieve so far.
  std::vector<int32_t> low(root + 1);
  std::vector<long long> high(root + 1);
  for (int32_t i = 1; i <= root; ++i) low[i] = i - 1, high[i] = n / i - 1;
  for (long long p = 2; p <= root; ++p) {
    if (low[p] == low[p - 1]) continue;
    int32_t smaller = low[p - 1];
    long long rest = n / p, last = std::min(root, rest / p), middle = std::min(last, root / p);
    for (long long i = 1; i <= middle; ++i) high[i] -= high[i * p] - smaller;
    // Dividing doubles is exact here, and faster on most processors.
    for (long long i = middle + 1; i <= last; ++i) high[i] -= low[int32_t(double(rest) / double(i))] - smaller;
    for (long long q = root / p, i = root; q >= p; --q)
      for (int32_t removed = low[q] - smaller; i >= q * p; --i) low[i] -= removed;
  }
  return high[1];
}
