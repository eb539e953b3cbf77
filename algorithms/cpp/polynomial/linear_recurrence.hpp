// A far term of a linear recurrence, or of a quotient of polynomials (Bostan-Mori).
// Also: kth_term, bostan_mori, kitamasa, linear_rec
// Complexity: O(d log d log k) for order d
//
// recurrence_term(first, coefficients, k): a[k], where a starts with `first` and goes on by
//   a[i] = coefficients[0] * a[i - 1] + coefficients[1] * a[i - 2] + ...
//   Both are vectors of modints, and `first` is at least as long as `coefficients`.
// quotient_term(p, q, k): the coefficient of x^k in p / q. q[0] must be invertible.
//
// Example:
//   std::vector<ModInt<1000000007>> first{0, 1}, coefficients{1, 1};
//   assert(recurrence_term(first, coefficients, 10) == 55);
#pragma once
#include <cassert>
#include <cstddef>
#include <vector>

#include "convolution_any_mod.hpp"

template <class Mint> Mint quotient_term(std::vector<Mint> p, std::vector<Mint> q, long long k) {
  assert(k >= 0 && !q.empty());
  auto every_other = [](const std::vector<Mint>& f, size_t start) {
    std::vector<Mint> part;
    for (size_t i = start; i < f.size(); i += 2) part.push_back(f[i]);
    return part;
  };
  for (; k > 0; k /= 2) {
    std::vector<Mint> mirrored = q;  // q(x) * q(-x) has only even powers.
    for (size_t i = 1; i < q.size(); i += 2) mirrored[i] = -q[i];
    p = every_other(convolve_any_mod(p, mirrored), k % 2);
    q = every_other(convolve_any_mod(q, mirrored), 0);
  }
  return p.empty() ? Mint() : p[0] / q[0];
}

template <class Mint>
Mint recurrence_term(const std::vector<Mint>& first, const std::vector<Mint>& coefficients, long long k) {
  assert(k >= 0 && first.size() >= coefficients.size());
  if (k < (long long)first.size()) return first[k];
  std::vector<Mint> q{Mint(1)}, last(first.end() - coefficients.size(), first.end());
  for (Mint c : coefficients) q.push_back(-c);
  std::vector<Mint> p = convolve_any_mod(last, q);
  p.resize(last.size());
  return quotient_term(p, q, k - (long long)(first.size() - last.size()));
}
