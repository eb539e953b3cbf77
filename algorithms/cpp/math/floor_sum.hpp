// The sum of floor((a * i + b) / m) over i in [0, n): lattice points under a line.
// Also: sum_of_floors, sum_of_floor_of_linear, divsum, mod_sum
// Complexity: O(log m)
//
// sum_of_floors(n, m, a, b): that sum, for 0 <= n < 2^32, 1 <= m < 2^32 and any a and b.
//   A sum that overflows is right modulo 2^64.
//
// Example:
//   assert(sum_of_floors(4, 10, 6, 3) == 0 + 0 + 1 + 2);
//   assert(sum_of_floors(3, 2, -1, 0) == 0 - 1 - 1);
#pragma once
#include <cassert>
#include <cstdint>
#include <utility>

inline long long sum_of_floors(long long n, long long m, long long a, long long b) {
  assert(0 <= n && n < (1LL << 32) && 1 <= m && m < (1LL << 32));
  uint64_t count = n, sum = 0;
  auto reduce = [&](long long x, uint64_t weight) {
    sum += weight * (uint64_t)(x / m - (x % m < 0));
    return (uint32_t)(x % m < 0 ? x % m + m : x % m);
  };
  uint32_t slope = reduce(a, count * (count - 1) / 2), offset = reduce(b, count), divisor = (uint32_t)m;
  // Each round counts the same points by rows instead of by columns.
  for (uint64_t top; (top = slope * count + offset) >= divisor;) {
    count = top / divisor;
    offset = (uint32_t)(top % divisor);
    std::swap(slope, divisor);
    sum += count * (count - 1) / 2 * (slope / divisor) + count * (offset / divisor);
    slope %= divisor;
    offset %= divisor;
  }
  return sum;
}
