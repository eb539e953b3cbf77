// Convolution modulo any number, such as 10^9 + 7, through three transforms.
// Also: arbitrary_mod_convolution, convolution_1000000007, conv_mod, mtt, three_prime_ntt
// Complexity: O(n log n)
//
// convolve_any_mod(a, b): c[k] = the sum of a[i] * b[k - i], for vectors of any modint, whose modulus need not be
//   prime. Empty if a or b is; at most 2^26 items. 998244353 needs only one transform.
//   convolve_any_mod(a, b, m) takes vectors of plain integers, and gives items in [0, m), for 1 <= m < 2^31.
//
// Example:
//   std::vector<ModInt<1000000007>> a{1, -2}, b{3, 4}, c{3, -2, -8};
//   assert(convolve_any_mod(a, b) == c);
//   assert(convolve_any_mod({1, -2}, {3, 4}, 10) == std::vector<long long>({3, 8, 2}));
#pragma once
#include <cassert>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "ntt.hpp"

template <class Mint> auto convolve_any_mod(const std::vector<Mint>& a, const std::vector<Mint>& b) {
  static_assert(std::is_class_v<Mint>, "write convolve_any_mod(a, b, m), or use vectors of a modint");
  if constexpr (std::is_same_v<Mint, ModInt<998244353>>) return convolve(a, b);
  else return ntt_detail::by_any_modulus(a, b);
}

template <class T = long long> std::vector<T> convolve_any_mod(std::vector<T> a, std::vector<T> b, long long m) {
  static_assert(std::is_integral_v<T> && sizeof(T) >= 4, "use vectors of int or long long");
  assert(1 <= m && m < (1LL << 31));
  for (T& x : a) x = T((x % m + m) % m);
  for (T& x : b) x = T((x % m + m) % m);
  uint64_t unit = ntt_detail::p1_p2 % m;
  return ntt_detail::by_three_primes(a, b, [&](uint64_t low, uint64_t high) { return T((low + high * unit) % m); });
}
