// The least of (a * i + b) % m over i in [0, n).
// Also: min_of_mod_of_linear, min_linear_mod
// Complexity: O(log m)
// Rare: yes
//
// min_of_mod(n, m, a, b): that remainder, in [0, m), for n >= 1, 1 <= m <= 3 * 10^9 and any a and b.
//
// Example:
//   assert(min_of_mod(3, 10, 7, 5) == 2);
#pragma once
#include <algorithm>
#include <cassert>

inline long long min_of_mod(long long n, long long m, long long a, long long b) {
  assert(n >= 1 && 1 <= m && m <= 3000000000);
  n = std::min(n, m);
  a = (a % m + m) % m;
  b = (b % m + m) % m;
  if (2 * a > m) return min_of_mod(n, m, m - a, a * (n - 1) + b);  // The same values, backwards.
  // The values rise, so only the first and those just after passing m matter. The k-th of them is (b - k m) % a.
  long long laps = (a * (n - 1) + b) / m;
  return laps == 0 ? b : std::min(b, min_of_mod(laps, a, -m, b - m));
}
