// Sums over subsets or supersets of every bit mask, their inverses, and the Walsh-Hadamard transform.
// Also: sos_dp, zeta_transform, mobius_transform, sum_over_subsets, fwht, walsh_hadamard, sos, fzt
// Complexity: O(n log n) for n items
//
// subset_zeta(a), superset_zeta(a): in place, a[s] becomes the sum over the subsets, or supersets, of s.
//   Here and below the size is a power of two, and a sum that overflows an int asserts.
// subset_moebius(a), superset_moebius(a): undo them.
// walsh_hadamard(a): a[s] becomes the sum of a[t], negated where s & t has an odd number of bits.
//   Doing it twice multiplies by the size.
// for_each_bit_pair(a, step): for each bit, calls step(a[s], a[s | bit]) for every s without it.
//   With `y = max(y, x)` as the step, it takes maxima over subsets.
//
// Example:
//   std::vector<int> a{1, 2, 4, 8};
//   subset_zeta(a);
//   assert(a == std::vector<int>({1, 3, 5, 15}));
#pragma once
#include <cassert>
#include <cstddef>
#include <vector>

#include "../math/checked_arithmetic.hpp"

template <class T, class Step> void for_each_bit_pair(std::vector<T>& a, Step step) {
  size_t n = a.size();
  assert((n & (n - 1)) == 0);
  for (size_t end = 2; end <= n; end += 2)  // Each block is done as soon as its halves are, while it is in the cache.
    for (size_t bit = 1; (end & bit) == 0; bit *= 2)
      for (size_t s = end - 2 * bit; s < end - bit; ++s) step(a[s], a[s + bit]);
}

template <class T> void subset_zeta(std::vector<T>& a) {
  for_each_bit_pair(a, [](T& x, T& y) { add_checked(y, x); });
}
template <class T> void subset_moebius(std::vector<T>& a) {
  for_each_bit_pair(a, [](T& x, T& y) { subtract_checked(y, x); });
}
template <class T> void superset_zeta(std::vector<T>& a) {
  for_each_bit_pair(a, [](T& x, T& y) { add_checked(x, y); });
}
template <class T> void superset_moebius(std::vector<T>& a) {
  for_each_bit_pair(a, [](T& x, T& y) { subtract_checked(x, y); });
}
template <class T> void walsh_hadamard(std::vector<T>& a) {
  for_each_bit_pair(a, [](T& x, T& y) {
    T difference = x;
    subtract_checked(difference, y);
    add_checked(x, y);
    y = difference;
  });
}
