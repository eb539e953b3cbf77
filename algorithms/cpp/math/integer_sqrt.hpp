// Exact square roots and k-th roots of 64-bit integers, rounded down.
// Also: isqrt, floor_sqrt, kth_root, iroot, integer_root
// Complexity: O(1); O(k) for a k-th root
//
// integer_sqrt(n): the largest r with r * r <= n, for 0 <= n < 2^64.
// integer_root(n, k): the largest r with r^k <= n, for 0 <= n < 2^64 and k >= 1. It is a long long, unless n is an
//   unsigned integer of 64 bits.
//
// Example:
//   assert(integer_sqrt(999999999999999999) == 999999999);
//   assert(integer_root(1000, 3) == 10 && integer_root(999, 3) == 9);
#pragma once
#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdint>
#include <type_traits>

template <class T> long long integer_sqrt(T n) {
  assert(0 <= (double)n && (double)n <= 0x1p64);
  uint64_t root = std::min<uint64_t>((uint64_t)std::sqrt((double)n) + 1, UINT32_MAX);
  while (root * root > (uint64_t)n) --root;
  return root;
}

template <class T>
std::conditional_t<std::is_unsigned_v<T> && sizeof(T) == 8, T, long long> integer_root(T n, long long k) {
  assert(0 <= (double)n && (double)n <= 0x1p64 && k >= 1);
  if (k == 1 || n < 2) return n;
  for (uint64_t root = (uint64_t)std::pow((double)n, 1.0 / k) + 1; root > 1; --root) {
    uint64_t rest = n;
    for (long long i = 0; i < k && rest; ++i) rest /= root;
    if (rest) return root;
  }
  return 1;
}
