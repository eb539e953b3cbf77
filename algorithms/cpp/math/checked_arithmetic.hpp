// Sums and products that notice overflow: they stop at a cap, or assert.
// Also: overflow, saturating_add, saturating_mul, safe_mul, overflow_check
// Complexity: O(1)
//
// capped_sum(a, b, cap = LLONG_MAX), capped_product(a, b, cap = LLONG_MAX): min(a + b, cap) and min(a * b, cap),
//   for a, b >= 0.
// add_checked(x, y), subtract_checked(x, y): x += y and x -= y, for any type. They assert that a signed integer of
//   fewer than 64 bits does not overflow.
//
// Example:
//   assert(capped_product(1LL << 40, 1LL << 40, 1000) == 1000 && capped_sum(2, 3) == 5);
#pragma once
#include <cassert>
#include <climits>
#include <type_traits>

inline long long capped_sum(long long a, long long b, long long cap = LLONG_MAX) {
  assert(a >= 0 && b >= 0);
  return __builtin_add_overflow(a, b, &a) || a > cap ? cap : a;
}

inline long long capped_product(long long a, long long b, long long cap = LLONG_MAX) {
  assert(a >= 0 && b >= 0);
  return __builtin_mul_overflow(a, b, &a) || a > cap ? cap : a;
}

template <class T> void add_checked(T& x, const T& y) {
  if constexpr (std::is_integral_v<T> && std::is_signed_v<T> && sizeof(T) < 8)
    assert(T((long long)x + y) == (long long)x + y && "overflow: use long long");
  x += y;
}

template <class T> void subtract_checked(T& x, const T& y) {
  if constexpr (std::is_integral_v<T> && std::is_signed_v<T> && sizeof(T) < 8)
    assert(T((long long)x - y) == (long long)x - y && "overflow: use long long");
  x -= y;
}
