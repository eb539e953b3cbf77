// Inverse, logarithm, exponential and powers of a power series that has few terms.
// Also: sparse_fps, sparse_fps_inv, sparse_fps_log, sparse_fps_exp, sparse_fps_pow
// Complexity: O(n k), where k items of f are not 0
// Rare: yes
//
// sparse_series_divide(p, f, n): the first n terms of p / f, for f[0] != 0 and any p. Here and below the series are
//   vectors of modints, of any length, modulo any prime above n.
// sparse_series_log(f, n): those of log f, for f[0] == 1.
// sparse_series_exp(f, n): those of exp f, for f[0] == 0.
// sparse_series_power(f, e, n): those of f^e, for e >= 0.
//
// Example:
//   using Series = std::vector<ModInt<1000000007>>;
//   assert(sparse_series_divide({1}, Series{1, -1, -1}, 6) == Series({1, 1, 2, 3, 5, 8}));
//   assert(sparse_series_power(Series{0, 1, 1}, 2, 6) == Series({0, 0, 1, 2, 1, 0}));
#pragma once
#include <algorithm>
#include <cassert>
#include <utility>
#include <vector>

#include "../math/binomial.hpp"

namespace sparse_series_detail {
// Each {j, f[start + j]} that is not 0, for j >= 1.
template <class Mint> std::vector<std::pair<int, Mint>> terms_after(const std::vector<Mint>& f, int start) {
  std::vector<std::pair<int, Mint>> terms;
  for (int j = 1; start + j < (int)f.size(); ++j)
    if (f[start + j] != 0) terms.emplace_back(j, f[start + j]);
  return terms;
}
}  // namespace sparse_series_detail

template <class Mint> std::vector<Mint> sparse_series_divide(std::vector<Mint> p, const std::vector<Mint>& f, int n) {
  assert(n >= 0 && !f.empty() && f[0] != 0);
  auto terms = sparse_series_detail::terms_after(f, 0);
  Mint inverse = f[0].inv();
  p.resize(n);
  for (int i = 0; i < n; ++i) {
    for (auto [j, x] : terms)
      if (j <= i) p[i] -= x * p[i - j];
    p[i] *= inverse;
  }
  return p;
}

template <class Mint> std::vector<Mint> sparse_series_log(const std::vector<Mint>& f, int n) {
  assert(!f.empty() && f[0] == 1);
  Binomial<Mint> binomial;
  std::vector<Mint> g = f;
  for (int i = 0; i < (int)g.size(); ++i) g[i] *= i;
  g = sparse_series_divide(g, f, n);  // x * f' / f
  for (int i = 1; i < n; ++i) g[i] *= binomial.inverse(i);
  return g;
}

template <class Mint> std::vector<Mint> sparse_series_exp(const std::vector<Mint>& f, int n) {
  assert(n >= 0 && (f.empty() || f[0] == 0));
  auto terms = sparse_series_detail::terms_after(f, 0);
  Binomial<Mint> binomial;
  std::vector<Mint> g(n);
  if (n > 0) g[0] = 1;
  for (int i = 1; i < n; ++i) {  // from g' = f' * g
    for (auto [j, x] : terms)
      if (j <= i) g[i] += x * j * g[i - j];
    g[i] *= binomial.inverse(i);
  }
  return g;
}

template <class Mint> std::vector<Mint> sparse_series_power(const std::vector<Mint>& f, long long e, int n) {
  assert(n >= 0 && e >= 0);
  std::vector<Mint> g(n);
  if (n > 0 && e == 0) g[0] = 1;
  int zeros = (int)(std::find_if(f.begin(), f.end(), [](Mint x) { return x != 0; }) - f.begin());
  if (n == 0 || e == 0 || zeros == (int)f.size() || zeros > (n - 1) / e) return g;
  auto terms = sparse_series_detail::terms_after(f, zeros);
  Binomial<Mint> binomial;
  Mint inverse = f[zeros].inv(), exponent = e;
  int start = (int)(zeros * e);
  g[start] = f[zeros].pow(e);
  for (int i = 1; start + i < n; ++i) {  // from f * g' = e * f' * g
    for (auto [j, x] : terms)
      if (j <= i) g[start + i] += x * (exponent * j - (i - j)) * g[start + i - j];
    g[start + i] *= inverse * binomial.inverse(i);
  }
  return g;
}
