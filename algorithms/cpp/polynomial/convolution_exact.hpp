// Convolution of 64-bit integers, with no modulus and no rounding.
// Also: convolution_ll, exact_convolution, integer_convolution
// Complexity: O(n log n)
//
// convolve_exact(a, b): c[k] = the sum of a[i] * b[k - i], for vectors of integers, negative ones too.
//   Each c[k] has 64 bits, and must fit in them. Empty if a or b is; at most 2^26 items.
//
// Example:
//   assert(convolve_exact({3000000000, -1}, {3000000000, 2})[0] == 9000000000000000000);
//   assert(convolve_exact({1, -2}, {3, 4}) == std::vector<long long>({3, -2, -8}));
#pragma once
#include <cstdint>
#include <type_traits>
#include <vector>

#include "convolution_any_mod.hpp"

template <class T = long long> auto convolve_exact(const std::vector<T>& a, const std::vector<T>& b) {
  static_assert(std::is_integral_v<T> && sizeof(T) <= 8, "use vectors of int or long long; modints go to convolve");
  return ntt_detail::by_three_primes(a, b, [](uint64_t low, uint64_t high) {
    if (high > ntt_detail::p3 / 2) high -= ntt_detail::p3;  // a negative item
    return std::conditional_t<sizeof(T) == 8, T, long long>(low + high * ntt_detail::p1_p2);
  });
}
