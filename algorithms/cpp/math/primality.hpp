// Tells whether a 64-bit number is prime, with no chance of error (Miller-Rabin).
// Also: is_prime, isprime, miller_rabin, primality_test, prime_test
// Complexity: O(log n)
//
// miller_rabin(n): whether n is prime, for an integer n of any type up to 64 bits.
//
// Example:
//   assert(miller_rabin(998244353) && !miller_rabin(561) && !miller_rabin(1));
#pragma once
#include <cstdint>
#include <initializer_list>

#include "montgomery.hpp"

template <class T> bool miller_rabin(T number) {
  static_assert(sizeof(T) <= 8);
  if (number < 2) return false;
  uint64_t n = number;
  for (uint64_t p : {2, 3, 5, 7, 11, 13})
    if (n % p == 0) return n == p;
  Montgomery ring(n);
  int32_t twos = __builtin_ctzll(n - 1);
  for (uint64_t base : {2, 325, 9375, 28178, 450775, 9780504, 1795265022}) {  // Jim Sinclair's bases for 64 bits
    uint64_t x = ring.to_form(base);
    if (x == 0 || (x = ring.power(x, (n - 1) >> twos)) == ring.one) continue;
    for (int32_t i = 1; i < twos && x != n - ring.one; ++i) x = ring.multiply(x, x);
    if (x != n - ring.one) return false;
  }
  return true;
}
