// From a polynomial's values at 0, 1, 2, ..., its values at any other run of consecutive points.
// Also: shift_of_sampling_points, sampling_point_shift, extrapolate
// Complexity: O((n + m) log(n + m))
// Rare: yes
//
// shift_samples(ys, c, m): f(c + i) for i in [0, m), where f has degree below n and f(i) = ys[i].
//   ys is a vector of n modints, modulo a prime of at least n and m.
//
// Example:
//   using Values = std::vector<ModInt<998244353>>;
//   assert(shift_samples(Values{0, 1, 4}, 10, 2) == Values({100, 121}));
#pragma once
#include <algorithm>
#include <cassert>
#include <vector>

#include "../math/binomial.hpp"
#include "convolution_any_mod.hpp"

template <class Mint>
std::vector<Mint> shift_samples(std::vector<Mint> ys, typename std::vector<Mint>::value_type c, int m) {
  assert(m >= 0);
  int n = (int)ys.size();
  if (n == 0) return std::vector<Mint>(m);
  Binomial<Mint> binomial;
  auto times_exp = [&](std::vector<Mint> f, bool minus, int size) {  // f * e^x or f * e^-x
    std::vector<Mint> e(size);
    for (int i = 0; i < size; ++i) e[i] = binomial.inverse_factorial(i) * (minus && i % 2 ? -1 : 1);
    f = convolve_any_mod(f, e);
    f.resize(size);
    return f;
  };
  // f(x) is the sum of differences[k] * C(x, k), and C(c + x, k) is the sum of C(c, j) * C(x, k - j).
  for (int i = 0; i < n; ++i) ys[i] *= binomial.inverse_factorial(i);
  std::vector<Mint> differences = times_exp(ys, true, n), choose_c(n, 1);
  for (int k = 0; k < n; ++k) differences[k] *= binomial.factorial(k);
  for (int j = 1; j < n; ++j) choose_c[j] = choose_c[j - 1] * (c - (j - 1)) * binomial.inverse(j);
  std::reverse(choose_c.begin(), choose_c.end());
  std::vector<Mint> sums = convolve_any_mod(differences, choose_c);
  for (int k = 0; k < n; ++k) differences[k] = sums[n - 1 + k] * binomial.inverse_factorial(k);
  std::vector<Mint> values = times_exp(differences, false, m);
  for (int i = 0; i < m; ++i) values[i] *= binomial.factorial(i);
  return values;
}
