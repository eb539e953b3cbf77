// Counts the numbers up to n that no square above 1 divides.
// Also: counting_squarefrees, squarefree
// Complexity: O(n^(2/5)) time and memory
// Rare: yes
//
// count_squarefree(n): how many of 1..n, for 0 <= n <= 10^18.
//
// Example:
//   assert(count_squarefree(10) == 7 && count_squarefree(1000000) == 607926);
#pragma once
#include <cassert>
#include <vector>

#include "integer_sqrt.hpp"
#include "sieve.hpp"

// The sum of mu(d) * (n / d^2). The large d are grouped by that quotient, which needs Mertens's sums of mu.
inline long long count_squarefree(long long n) {
  assert(n >= 0);
  if (n == 0) return 0;
  long long groups = integer_root(n, 5), sieved = integer_sqrt(n / groups), count = 0;
  auto small = FactorSieve((int)sieved).moebius_table();
  for (long long d = 1; d <= sieved; ++d) {
    count += small[d] * (n / (d * d));
    small[d] += small[d - 1];
  }
  std::vector<long long> large(groups, 1);  // [i]: Mertens's sum up to sqrt(n / i)
  for (long long i = groups - 1; i >= 1; --i) {
    // The sums up to x / 1, x / 2, ..., x / x add up to 1.
    long long x = integer_sqrt(n / i), root = integer_sqrt(x);
    for (long long d = 2; d <= x / (root + 1); ++d) large[i] -= x / d <= sieved ? small[x / d] : large[i * d * d];
    for (long long q = 1; q <= root; ++q) large[i] -= (x / q - x / (q + 1)) * small[q];
    count += large[i] - small[sieved];
  }
  return count;
}
