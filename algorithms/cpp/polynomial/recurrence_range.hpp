// Many consecutive far terms of a linear recurrence (Fiduccia).
// Also: consecutive_terms, fiduccia
// Complexity: O(d log d log k + m log m) for order d
// Rare: yes
//
// recurrence_range(first, coefficients, k, m): a[k], ..., a[k + m - 1], where a starts with `first` and goes on by
//   a[i] = coefficients[0] * a[i - 1] + coefficients[1] * a[i - 2] + ...
//   Both are vectors of modints, and `first` is at least as long as `coefficients`.
//
// Example:
//   using Terms = std::vector<ModInt<998244353>>;
//   assert(recurrence_range(Terms{0, 1}, Terms{1, 1}, 10, 3) == Terms({55, 89, 144}));
#pragma once
#include <cassert>
#include <cstddef>
#include <vector>

#include "polynomial.hpp"

template <class Mint>
std::vector<Mint> recurrence_range(const std::vector<Mint>& first, const std::vector<Mint>& coefficients, long long k,
                                   int m) {
  assert(k >= 0 && m >= 0 && first.size() >= coefficients.size());
  int d = (int)first.size();
  if (d == 0) return std::vector<Mint>(m);
  std::vector<Mint> q(d + 1);
  q[0] = 1;
  for (size_t i = 0; i < coefficients.size(); ++i) q[i + 1] = -coefficients[i];
  // With x^k modulo the characteristic polynomial as weights, a[k + i] is the sum of weights[j] * a[i + j].
  std::vector<Mint> characteristic(q.rbegin(), q.rend()), weights{Mint(1)};
  for (int bit = 62; bit >= 0; --bit) {
    weights = convolve_any_mod(weights, weights);
    if (k >> bit & 1) weights.insert(weights.begin(), Mint());
    weights = polynomial_divide(weights, characteristic).second;
  }
  weights.resize(d);
  std::vector<Mint> p = convolve_any_mod(first, q);
  p.resize(d);
  std::vector<Mint> a = convolve_any_mod(p, series_inverse(q, d + m));
  a.resize(d + m);
  std::vector<Mint> sums = convolve_any_mod(std::vector<Mint>(weights.rbegin(), weights.rend()), a);
  return std::vector<Mint>(sums.begin() + (d - 1), sums.begin() + (d - 1 + m));
}
