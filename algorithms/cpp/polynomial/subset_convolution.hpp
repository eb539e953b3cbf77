// Convolution over the ways to split a bit mask in two.
// Also: disjoint_union_convolution, set_power_series
// Complexity: O(n log^2 n) time and O(n) memory for n items
// Rare: yes
//
// convolve_subsets(a, b): c[s] = the sum of a[t] * b[s ^ t] over the subsets t of s.
//   The sizes are the same power of two, at most 2^23. Items are modints or numbers.
//   Vectors of int give one of long long, in which each c[s] must fit.
//
// Example:
//   std::vector<int> a{1, 2, 3, 4}, b{5, 6, 7, 8};
//   assert(convolve_subsets(a, b) == std::vector<int>({5, 16, 22, 60}));
#pragma once
#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "../math/wide_sums.hpp"
#include "subset_transform.hpp"

namespace subset_convolution_detail {
// Sums over subsets, kept apart by the subsets' sizes. A fixed length lets the compiler use vector instructions.
template <class T> struct BySize {
  T sums[24]{};
  void operator+=(const BySize& __restrict other) {
    for (size_t i = 0; i < 24; ++i) sums[i] += other.sums[i];
  }
  void operator-=(const BySize& __restrict other) {
    for (size_t i = 0; i < 24; ++i) sums[i] -= other.sums[i];
  }
};

// Masks go in blocks that share their high bits and fit in the cache. The transforms over the high bits are summed
// directly, and those over the low bits are the fast ones.
template <class T> std::vector<T> multiply(const std::vector<T>& a, const std::vector<T>& b) {
  size_t n = a.size();
  assert(n == b.size() && (n & (n - 1)) == 0 && n <= 1 << 23);
  if (n == 0) return {};
  using Work = std::conditional_t<std::is_integral_v<T> && sizeof(T) <= 8, uint64_t, T>;  // may wrap on the way
  size_t bits = __builtin_ctzll(n), block = std::min(n, std::max<size_t>(n >> 8, 1 << 10));
  std::vector<uint8_t> size_of(n);
  for (size_t s = 1; s < n; ++s) size_of[s] = (uint8_t)(size_of[s / 2] + s % 2);
  std::vector<Work> c(n);
  std::vector<BySize<Work>> x, y;
  for (size_t high = 0; high < n; high += block) {
    x.assign(block, BySize<Work>());
    y.assign(block, BySize<Work>());
    for (size_t below = 0; below <= high; below += block) {
      if ((below & high) != below) continue;
      for (size_t s = 0; s < block; ++s) {
        x[s].sums[size_of[below + s]] += a[below + s];
        y[s].sums[size_of[below + s]] += b[below + s];
      }
    }
    subset_zeta(x);
    subset_zeta(y);
    for (size_t s = 0; s < block; ++s) {
      size_t size = size_of[high + s];  // No factor has larger subsets, and no smaller product is read.
      for (size_t k = std::min(2 * size, bits) + 1; k-- > size;) {
        Work sum{};
        for (size_t i = k - size; i <= size; ++i) sum += x[s].sums[i] * y[s].sums[k - i];
        x[s].sums[k] = sum;
      }
      std::fill_n(x[s].sums, size, Work());
    }
    subset_moebius(x);
    for (size_t above = high; above < n; above = (above + block) | high) {
      if (size_of[above ^ high] % 2)
        for (size_t s = 0; s < block; ++s) c[above + s] -= x[s].sums[size_of[above + s]];
      else
        for (size_t s = 0; s < block; ++s) c[above + s] += x[s].sums[size_of[above + s]];
    }
  }
  return std::vector<T>(c.begin(), c.end());
}
}  // namespace subset_convolution_detail

template <class T = void, class A = std::vector<T>, class B = A> auto convolve_subsets(const A& a, const B& b) {
  auto c = widened<T>(a);
  c = subset_convolution_detail::multiply(c, widened<T>(b));
  return c;
}
