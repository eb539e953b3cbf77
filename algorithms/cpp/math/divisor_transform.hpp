// Sums over the divisors or multiples of every index, their inverses, and gcd and lcm convolution.
// Also: gcd_convolution, lcm_convolution, divisor_zeta, multiple_zeta, mobius_inversion, divisor_mobius
// Complexity: O(n log log n)
//
// divisor_zeta(a), multiple_zeta(a): in place, a[i] becomes the sum over the divisors, or the multiples, of i.
//   Here and below a[0] is not used, and a sum that overflows an int asserts.
// divisor_moebius(a), multiple_moebius(a): undo them.
// convolve_gcd(a, b): c[k] = the sum of a[i] * b[j] over gcd(i, j) == k. The sizes are the same, and c[0] is 0.
//   Vectors of int give one of long long.
// convolve_lcm(a, b): likewise for the lcm, as far as the size goes.
//
// Example:
//   std::vector<int> divisors(7, 1);
//   divisor_zeta(divisors);
//   assert(divisors[6] == 4 && convolve_gcd({0, 1, 2}, {0, 3, 4}) == std::vector<long long>({0, 13, 8}));
#pragma once
#include <cassert>
#include <cstddef>
#include <type_traits>
#include <vector>

#include "../data_structure/sum_type.hpp"
#include "checked_arithmetic.hpp"
#include "prime_list.hpp"

// Each is a prefix sum, or a difference, along one prime at a time.
template <class T> void divisor_zeta(std::vector<T>& a) {
  for (size_t p : primes_below((int)a.size()))
    for (size_t d = 1; d * p < a.size(); ++d) add_checked(a[d * p], a[d]);
}
template <class T> void divisor_moebius(std::vector<T>& a) {
  for (size_t p : primes_below((int)a.size()))
    for (size_t d = (a.size() - 1) / p; d >= 1; --d) subtract_checked(a[d * p], a[d]);
}
template <class T> void multiple_zeta(std::vector<T>& a) {
  for (size_t p : primes_below((int)a.size()))
    for (size_t d = (a.size() - 1) / p; d >= 1; --d) add_checked(a[d], a[d * p]);
}
template <class T> void multiple_moebius(std::vector<T>& a) {
  for (size_t p : primes_below((int)a.size()))
    for (size_t d = 1; d * p < a.size(); ++d) subtract_checked(a[d], a[d * p]);
}

namespace divisor_transform_detail {
template <bool Gcd, class T> auto multiply(const std::vector<T>& a, const std::vector<T>& b) {
  assert(a.size() == b.size());
  using Work = std::conditional_t<std::is_integral_v<T> && sizeof(T) <= 8, unsigned long long, T>;  // may wrap
  std::vector<Work> x(a.begin(), a.end()), y(b.begin(), b.end());
  Gcd ? multiple_zeta(x) : divisor_zeta(x);
  Gcd ? multiple_zeta(y) : divisor_zeta(y);
  for (size_t i = 0; i < x.size(); ++i) x[i] = i ? x[i] * y[i] : Work(0);
  Gcd ? multiple_moebius(x) : divisor_moebius(x);
  return std::vector<SumType<T>>(x.begin(), x.end());
}
}  // namespace divisor_transform_detail

template <class T = long long> auto convolve_gcd(const std::vector<T>& a, const std::vector<T>& b) {
  return divisor_transform_detail::multiply<true>(a, b);
}
template <class T = long long> auto convolve_lcm(const std::vector<T>& a, const std::vector<T>& b) {
  return divisor_transform_detail::multiply<false>(a, b);
}
