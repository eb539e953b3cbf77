// A whole row or column of Stirling numbers, quickly. For a small table see counting_tables.
// Also: stirling_numbers, stirling_first_kind, stirling_second_kind
// Complexity: O(n log n); O(n log^2 n) for a row of the first kind
// Rare: yes
//
// stirling_first_row<Mint>(n): for k in 0..n, the permutations of n things that have k cycles. The signed numbers
//   are these times (-1)^(n - k). Here and below the modulus is a prime above n.
// stirling_second_row<Mint>(n): for k in 0..n, the ways to split n distinct things into k non-empty groups.
// stirling_first_column<Mint>(n, k), stirling_second_column<Mint>(n, k): the same for one k >= 0 and 0..n things.
//
// Example:
//   using Mint = ModInt<998244353>;
//   assert(stirling_first_row<Mint>(4)[2] == 11 && stirling_second_column<Mint>(4, 2)[4] == 7);
#pragma once
#include <cassert>
#include <vector>

#include "polynomial.hpp"

namespace stirling_detail {
// The ways to split 0..n things into k parts, where one part has the exponential generating function `part`.
template <class Mint> std::vector<Mint> splits(const std::vector<Mint>& part, int k, Binomial<Mint>& binomial) {
  int size = (int)part.size();
  std::vector<Mint> counts = series_power(part, k, size);
  for (int i = k; i < size; ++i) counts[i] *= binomial.arrange(i, i - k);
  return counts;
}
}  // namespace stirling_detail

template <class Mint> std::vector<Mint> stirling_first_row(int n) {
  assert(n >= 0);
  std::vector<std::vector<Mint>> factors;
  for (int i = 0; i < n; ++i) factors.push_back({Mint(i), Mint(1)});
  return polynomial_product(factors);
}

template <class Mint> std::vector<Mint> stirling_second_row(int n) {
  Binomial<Mint> binomial(n);
  std::vector<Mint> powers(n + 1), signs(n + 1);
  for (int i = 0; i <= n; ++i) {
    powers[i] = Mint(i).pow(n) * binomial.inverse_factorial(i);
    signs[i] = binomial.inverse_factorial(i) * (i % 2 ? -1 : 1);
  }
  std::vector<Mint> row = convolve_any_mod(powers, signs);
  row.resize(n + 1);
  return row;
}

template <class Mint> std::vector<Mint> stirling_first_column(int n, int k) {
  Binomial<Mint> binomial(n);
  std::vector<Mint> cycle(n + 1);
  for (int i = 1; i <= n; ++i) cycle[i] = binomial.inverse(i);
  return stirling_detail::splits(cycle, k, binomial);
}

template <class Mint> std::vector<Mint> stirling_second_column(int n, int k) {
  Binomial<Mint> binomial(n);
  std::vector<Mint> group(n + 1);
  for (int i = 1; i <= n; ++i) group[i] = binomial.inverse_factorial(i);
  return stirling_detail::splits(group, k, binomial);
}
