// A polynomial's values on a geometric sequence, and so a transform of any length (Bluestein).
// Also: bluestein, czt, geometric_evaluation
// Complexity: O((n + m) log(n + m))
// Rare: yes
//
// chirp_z(f, a, r, m): f(a * r^i) for i in [0, m). f is a vector of modints modulo a prime, lowest term first.
//
// Example:
//   using Values = std::vector<ModInt<998244353>>;
//   assert(chirp_z(Values{1, 0, 1}, 3, 2, 3) == Values({10, 37, 145}));
#pragma once
#include <cassert>
#include <vector>

#include "convolution_any_mod.hpp"

template <class Mint>
std::vector<Mint> chirp_z(const std::vector<Mint>& f, typename std::vector<Mint>::value_type a,
                          typename std::vector<Mint>::value_type r, int m) {
  assert(m >= 0);
  int n = (int)f.size();
  if (n == 0 || m == 0) return std::vector<Mint>(m);
  if (r == 0) {
    std::vector<Mint> values(m, f[0]);
    values[0] = chirp_z(f, a, 1, 1)[0];
    return values;
  }
  // i * j = C(i + j, 2) - C(i, 2) - C(j, 2), which makes the sums a convolution.
  auto chirp = [&](Mint base) {
    std::vector<Mint> powers(n + m, 1);  // base^C(i, 2)
    Mint step = 1;
    for (int i = 2; i < n + m; ++i) powers[i] = powers[i - 1] * (step *= base);
    return powers;
  };
  std::vector<Mint> up = chirp(r), down = chirp(r.inv()), reversed(n), values(m);
  Mint power = 1;
  for (int j = 0; j < n; ++j) {
    reversed[n - 1 - j] = f[j] * power * down[j];
    power *= a;
  }
  std::vector<Mint> sums = convolve_any_mod(reversed, up);
  for (int i = 0; i < m; ++i) values[i] = sums[n - 1 + i] * down[i];
  return values;
}
