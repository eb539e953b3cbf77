// Bell, partition and Bernoulli numbers, and counts of subset sums, from generating functions.
// Also: bell, bell_number, partition_function, partition_number, bernoulli, bernoulli_number, count_subset_sum
// Complexity: O(n log n)
// Rare: yes
//
// bell_numbers<Mint>(n): for i in 0..n, the ways to split i distinct things into groups.
//   Here and below the modulus is a prime above n + 1.
// partition_numbers<Mint>(n): for i in 0..n, the ways to write i as a sum of positive integers, in no order.
// bernoulli_numbers<Mint>(n): B(0), ..., B(n), with B(1) = -1/2.
// count_subset_sums<Mint>(items, n): for i in 0..n, the subsets of the items that sum to i. Items are at least 0.
//
// Example:
//   using Mint = ModInt<998244353>;
//   assert(bell_numbers<Mint>(4)[4] == 15 && partition_numbers<Mint>(5)[5] == 7);
//   assert(bernoulli_numbers<Mint>(2)[2] * 6 == 1 && count_subset_sums<Mint>({1, 1, 2, 3}, 3)[3] == 3);
#pragma once
#include <cassert>
#include <vector>

#include "../math/binomial.hpp"
#include "power_series.hpp"

template <class Mint> std::vector<Mint> bell_numbers(int n) {
  Binomial<Mint> binomial(n);
  std::vector<Mint> f(n + 1);  // e^x - 1
  for (int i = 1; i <= n; ++i) f[i] = binomial.inverse_factorial(i);
  f = series_exp(f, n + 1);
  for (int i = 0; i <= n; ++i) f[i] *= binomial.factorial(i);
  return f;
}

template <class Mint> std::vector<Mint> partition_numbers(int n) {
  assert(n >= 0);
  std::vector<Mint> f(n + 1);  // the product of all 1 - x^k, by Euler's pentagonal number theorem
  for (long long k = -n; k <= n; ++k)
    if (k * (3 * k - 1) / 2 <= n) f[k * (3 * k - 1) / 2] = k % 2 ? -1 : 1;
  return series_inverse(f, n + 1);
}

template <class Mint> std::vector<Mint> bernoulli_numbers(int n) {
  Binomial<Mint> binomial(n + 1);
  std::vector<Mint> f(n + 1);  // (e^x - 1) / x
  for (int i = 0; i <= n; ++i) f[i] = binomial.inverse_factorial(i + 1);
  f = series_inverse(f, n + 1);
  for (int i = 0; i <= n; ++i) f[i] *= binomial.factorial(i);
  return f;
}

template <class Mint, class T = int> std::vector<Mint> count_subset_sums(const std::vector<T>& items, int n) {
  Binomial<Mint> binomial(n);
  std::vector<long long> copies(n + 1);
  for (long long item : items) {
    assert(item >= 0);
    if (item <= n) ++copies[item];
  }
  std::vector<Mint> f(n + 1);  // the logarithm of the product of all 1 + x^item
  for (int item = 1; item <= n; ++item)
    for (int k = 1; copies[item] && k <= n / item; ++k)
      f[k * item] += binomial.inverse(k) * (k % 2 ? copies[item] : -copies[item]);
  f = series_exp(f, n + 1);
  Mint with_zeros = Mint(2).pow(copies[0]);
  for (Mint& count : f) count *= with_zeros;
  return f;
}
