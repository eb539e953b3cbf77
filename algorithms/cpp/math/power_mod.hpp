// Products and powers modulo any 63-bit number.
// Also: pow_mod, modpow, mod_pow, binpow, modmul, mul_mod, powmod, mulmod, qpow, fast_pow, binary_exponentiation
// Complexity: O(log e) products
//
// multiply_mod(a, b, m): a * b modulo m, in [0, m), without overflow, for any a, b and m >= 1.
// power_mod(x, e, m): x^e modulo m, in [0, m), for any x, e >= 0 and m >= 1.
//
// Example:
//   assert(power_mod(2, 10, 1000) == 24 && power_mod(-2, 3, 5) == 2);
//   assert(multiply_mod(1LL << 40, 1LL << 40, (1LL << 61) - 1) == 1 << 19);
#pragma once
#include <cassert>
#include <cstdint>

template <class A, class B> long long multiply_mod(A x, B y, uint64_t m) {
  auto residue = [m](auto z) -> uint64_t {
    if (z < 0) return m - 1 - (uint64_t)-(z + 1) % m;
    return (uint64_t)z < m ? (uint64_t)z : (uint64_t)z % m;
  };
  uint64_t a = residue(x), b = residue(y);
  if (m >> 32 == 0) return a * b % m;
#ifdef __SIZEOF_INT128__
  return (uint64_t)((__uint128_t)a * b % m);
#else
  uint64_t product = 0;
  for (; b; b >>= 1, a = 2 * a >= m ? 2 * a - m : 2 * a)
    if (b & 1) product = product + a >= m ? product + a - m : product + a;
  return product;
#endif
}

inline long long power_mod(long long x, long long e, long long m) {
  assert(e >= 0 && m >= 1);
  long long result = 1 % m;
  if ((x %= m) < 0) x += m;
  for (; e; e >>= 1, x = multiply_mod(x, x, m))
    if (e & 1) result = multiply_mod(result, x, m);
  return result;
}
