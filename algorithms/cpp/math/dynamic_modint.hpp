// Integers modulo a number that is known only at run time.
// Also: runtime_modint, barrett, set_mod
// Complexity: O(1); pow, inv and division O(log)
//
// DynamicModInt<Id>(x): has all that ModInt has. Each Id, a small number that is 0 by default, has its own
//   modulus, at first 998244353.
// set_modulus<Id>(m): sets it, for 1 <= m < 2^31. Values made earlier lose their meaning.
//   Mint::set_mod(m) does the same.
//
// Example:
//   using Mint = DynamicModInt<>;
//   set_modulus(10);
//   assert((Mint(7) * 8).val() == 6 && Mint(3).inv() == 7);
#pragma once
#include <cassert>
#include <cstdint>

#include "modint.hpp"

namespace dynamic_modint_detail {
// Barrett reduction: two multiplications estimate the quotient, too low by at most 2.
template <int Id> struct Barrett {
  static_assert(Id < 1000000, "Id is no modulus: write DynamicModInt<> and set_mod(m), or ModInt<m>");
  static constexpr bool is_fixed = false;
  static inline uint32_t m = 998244353, bits = 30;  // 2^(bits - 1) <= m < 2^bits
  static inline uint64_t reciprocal = (1ULL << 60) / 998244353;

  static uint32_t modulus() { return m; }
  static void set(long long number) {
    assert(1 <= number && number < (1LL << 31));
    m = (uint32_t)number;
    bits = 32 - __builtin_clz(m);
    reciprocal = (1ULL << 2 * bits) / m;
  }
  static uint32_t reduce(uint64_t product) {
    uint64_t rest = product - ((product >> (bits - 1)) * reciprocal >> (bits + 1)) * m;
    rest = rest >= m ? rest - m : rest;
    return (uint32_t)(rest >= m ? rest - m : rest);
  }
};
}  // namespace dynamic_modint_detail

template <int Id = 0> using DynamicModInt = ModularInt<dynamic_modint_detail::Barrett<Id>>;

template <int Id = 0> void set_modulus(long long m) { dynamic_modint_detail::Barrett<Id>::set(m); }
