// Fast arithmetic modulo an odd 64-bit number, on values in Montgomery form.
// Also: montgomery64, modint64
// Complexity: O(1); power O(log e)
// Rare: yes
//
// Montgomery(m): arithmetic modulo an odd m < 2^64. A form is a uint64_t in [0, m); forms add as plain values do.
//   to_form(x), from_form(a): convert any x to its form, and back.
//   multiply(a, b), power(a, e): take forms and return a form.
//   one: the form of 1.
//
// Example:
//   Montgomery ring(1000000000000000003);
//   assert(ring.from_form(ring.power(ring.to_form(10), 18)) == 1000000000000000000);
#pragma once
#include <cassert>
#include <cstdint>

class Montgomery {
  uint64_t m, inverse, square;  // 1 / m modulo 2^64, and 2^128 modulo m

  static uint64_t high_half(uint64_t a, uint64_t b) {
#ifdef __SIZEOF_INT128__
    return (uint64_t)((__uint128_t)a * b >> 64);
#else
    uint64_t a0 = (uint32_t)a, a1 = a >> 32, b0 = (uint32_t)b, b1 = b >> 32, middle = a1 * b0 + (a0 * b0 >> 32);
    return a1 * b1 + (middle >> 32) + ((a0 * b1 + (uint32_t)middle) >> 32);
#endif
  }

 public:
  uint64_t one;

  explicit Montgomery(uint64_t modulus) : m(modulus), inverse(modulus) {
    assert(m % 2 == 1);
    while (inverse * m != 1) inverse *= 2 - inverse * m;
    one = (0 - m) % m;
    square = one >= m - one ? one - (m - one) : 2 * one;  // the form of 2, then of 2^64
    for (int32_t i = 0; i < 6; ++i) square = multiply(square, square);
  }

  uint64_t multiply(uint64_t a, uint64_t b) const {
    uint64_t high = high_half(a, b), excess = high_half(a * b * inverse, m);
    return high - excess + (high < excess ? m : 0);
  }
  uint64_t to_form(uint64_t x) const { return multiply(x, square); }
  uint64_t from_form(uint64_t a) const { return multiply(a, 1); }
  uint64_t power(uint64_t a, uint64_t e) const {
    uint64_t result = one;
    for (; e; e >>= 1, a = multiply(a, a)) result = multiply(result, e & 1 ? a : one);
    return result;
  }
};
