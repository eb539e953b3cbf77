// Inverse, logarithm, exponential and powers of formal power series.
// Also: fps, formal_power_series, fps_inv, fps_log, fps_exp, fps_pow, poly_inv, poly_exp, poly_log
// Complexity: O(n log n)
//
// series_inverse(f, n): the first n terms of 1 / f, for f[0] != 0. Here and below f is a vector of modints,
//   of any length, modulo a prime above n. 998244353 is the fastest.
// series_log(f, n): those of log f, for f[0] == 1.
// series_exp(f, n): those of exp f, for f[0] == 0.
// series_power(f, e, n): those of f^e, for e >= 0.
//
// Example:
//   using Series = std::vector<ModInt<998244353>>;
//   assert(series_inverse(Series{1, -1, -1}, 6) == Series({1, 1, 2, 3, 5, 8}));
//   assert(series_power(Series{0, 1, 1}, 2, 6) == Series({0, 0, 1, 2, 1, 0}));
#pragma once
#include <algorithm>
#include <cassert>
#include <cstddef>
#include <type_traits>
#include <vector>

#include "../math/any_modint.hpp"
#include "convolution_any_mod.hpp"

namespace power_series_detail {
// Terms [l, r) of f, with zeros past its end.
template <class Mint> std::vector<Mint> terms(const std::vector<Mint>& f, size_t l, size_t r) {
  std::vector<Mint> part(r - l);
  if (l < f.size()) std::copy(f.begin() + l, f.begin() + std::min(r, f.size()), part.begin());
  return part;
}

// Terms [l, r) of a * b. The later ones may wrap round onto those below l, which can halve the transform.
template <class Mint>
std::vector<Mint> product_terms(const std::vector<Mint>& a, const std::vector<Mint>& b, size_t l, size_t r) {
  if constexpr (std::is_same_v<Mint, ModInt<998244353>>)
    return terms(ntt_detail::by_one_prime<998244353>(a, b, std::max(r + l + 1, a.size() + b.size()) - l - 1), l, r);
  else return terms(convolve_any_mod(a, b), l, r);
}

// Newton's step: appends the terms of g * (1 + x^size * change) up to n, where size is that of g.
template <class Mint> void extend(std::vector<Mint>& g, const std::vector<Mint>& change, size_t n) {
  std::vector<Mint> added = convolve_any_mod(g, change);
  g.insert(g.end(), added.begin(), added.begin() + (n - g.size()));
}

// Takes g = 1 / f to n terms, from at least half as many.
template <class Mint> void extend_inverse(std::vector<Mint>& g, const std::vector<Mint>& f, size_t n) {
  std::vector<Mint> change = product_terms(terms(f, 0, n), g, g.size(), n);
  for (Mint& x : change) x = -x;
  extend(g, change, n);
}

// The first n terms of x * f'.
template <class Mint> std::vector<Mint> times_index(const std::vector<Mint>& f, int n) {
  std::vector<Mint> g = terms(f, 0, n);
  for (int i = 0; i < n; ++i) g[i] *= i;
  return g;
}

// 1 / i at each index 0 < i < n.
template <class Mint> std::vector<Mint> reciprocals(int n) {
  assert(n <= modulus_of<Mint>());
  std::vector<Mint> inverse(n, 1);
  for (int32_t i = 2, m = (int32_t)modulus_of<Mint>(); i < n; ++i) inverse[i] = -inverse[m % i] * (m / i);
  return inverse;
}
}  // namespace power_series_detail

template <class Mint> std::vector<Mint> series_inverse(const std::vector<Mint>& f, int n) {
  assert(n >= 0 && !f.empty() && f[0] != 0);
  if (n <= 1) return std::vector<Mint>(n, f[0].inv());
  std::vector<Mint> g = series_inverse(f, (n + 1) / 2);
  power_series_detail::extend_inverse(g, f, n);
  return g;
}

template <class Mint> std::vector<Mint> series_log(const std::vector<Mint>& f, int n) {
  namespace detail = power_series_detail;
  assert(n >= 0 && !f.empty() && f[0] == 1);
  std::vector<Mint> over = detail::reciprocals<Mint>(n);
  std::vector<Mint> g = detail::product_terms(detail::times_index(f, n), series_inverse(f, n), 0, n);
  for (int i = 0; i < n; ++i) g[i] *= over[i];
  return g;
}

template <class Mint> std::vector<Mint> series_exp(const std::vector<Mint>& f, int n) {
  namespace detail = power_series_detail;
  assert(n >= 0 && (f.empty() || f[0] == 0));
  std::vector<Mint> g{Mint(1)}, inverse = g, over = detail::reciprocals<Mint>(n);
  for (int known = 1; known < n; known *= 2) {
    int size = std::min<int>(2 * known, n);
    if (known > 1) detail::extend_inverse(inverse, g, known);
    // The change is f - log g. Its derivative is (g * f' - g') / g, and g' has none of the new terms.
    std::vector<Mint> change = detail::product_terms(g, detail::times_index(f, size), known, size);
    change = detail::product_terms(change, inverse, 0, size - known);
    for (int i = known; i < size; ++i) change[i - known] *= over[i];
    detail::extend(g, change, size);
  }
  g.resize(n);
  return g;
}

template <class Mint> std::vector<Mint> series_power(const std::vector<Mint>& f, long long e, int n) {
  using power_series_detail::terms;
  assert(n >= 0 && e >= 0);
  if (e == 0 || n == 0) return terms(std::vector<Mint>{Mint(1)}, 0, n);
  long long zeros = std::find_if(f.begin(), f.end(), [](Mint x) { return x != 0; }) - f.begin();
  if (zeros == (long long)f.size() || zeros > (n - 1) / e) return std::vector<Mint>(n);
  int count = n - (int)(zeros * e);
  std::vector<Mint> g = terms(f, zeros, zeros + count);
  auto scaled = [](std::vector<Mint> h, Mint factor) {
    for (Mint& x : h) x *= factor;
    return h;
  };
  g = scaled(series_exp(scaled(series_log(scaled(g, g[0].inv()), count), e), count), g[0].pow(e));
  g.insert(g.begin(), n - count, Mint());
  return g;
}
