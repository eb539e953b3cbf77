// Convolutions in which indices combine by AND, OR or XOR.
// Also: and_convolution, or_convolution, xor_convolution, fast_subset_transform, fwt
// Complexity: O(n log n) for n items
//
// convolve_and(a, b): c[k] = the sum of a[i] * b[j] over i & j == k. The sizes are the same power of two.
//   Items are modints or numbers. Vectors of int give one of long long, in which each c[k] must fit.
// convolve_or(a, b): likewise for i | j.
// convolve_xor(a, b): likewise for i ^ j. A modulus must be odd. In a 32-bit program, n * c[k] must fit too.
//
// Example:
//   std::vector<int> a{1, 2}, b{3, 4};
//   assert(convolve_and(a, b) == std::vector<int>({13, 8}) && convolve_xor(a, b) == std::vector<int>({11, 10}));
#pragma once
#include <cassert>
#include <cstddef>
#include <type_traits>
#include <vector>

#include "../math/wide_sums.hpp"
#include "subset_transform.hpp"

namespace bitwise_convolution_detail {
#ifdef __SIZEOF_INT128__
using Roomy = __uint128_t;  // The transforms of integers are larger than the result.
#else
using Roomy = long long;
#endif

template <char Operation, class T> void multiply(std::vector<T>& a, const std::vector<T>& b) {
  assert(a.size() == b.size());
  using Work = std::conditional_t<std::is_integral_v<T> && sizeof(T) <= 8, Roomy, T>;
  std::vector<Work> x(a.begin(), a.end()), y(b.begin(), b.end());
  auto to = Operation == '&' ? superset_zeta<Work> : Operation == '|' ? subset_zeta<Work> : walsh_hadamard<Work>;
  auto back = Operation == '&' ? superset_moebius<Work> : Operation == '|' ? subset_moebius<Work> : to;
  to(x);
  to(y);
  for (size_t i = 0; i < x.size(); ++i) x[i] *= y[i];
  back(x);
  if constexpr (Operation == '^' && std::is_class_v<T>) {
    T inverse = x.empty() ? T() : T(1) / T(x.size());
    for (T& item : x) item *= inverse;
  } else if constexpr (Operation == '^') {
    for (Work& item : x) item /= Work(x.size());
  }
  a.assign(x.begin(), x.end());
}
}  // namespace bitwise_convolution_detail

template <class T = void, class A = std::vector<T>, class B = A> auto convolve_and(const A& a, const B& b) {
  auto c = widened<T>(a);
  bitwise_convolution_detail::multiply<'&'>(c, widened<T>(b));
  return c;
}

template <class T = void, class A = std::vector<T>, class B = A> auto convolve_or(const A& a, const B& b) {
  auto c = widened<T>(a);
  bitwise_convolution_detail::multiply<'|'>(c, widened<T>(b));
  return c;
}

template <class T = void, class A = std::vector<T>, class B = A> auto convolve_xor(const A& a, const B& b) {
  auto c = widened<T>(a);
  bitwise_convolution_detail::multiply<'^'>(c, widened<T>(b));
  return c;
}
