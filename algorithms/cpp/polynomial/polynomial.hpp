// Values, products, division and shifts of polynomials, held as vectors with the lowest term first.
// Also: poly, polynomial_division, poly_divmod, taylor_shift, product_of_polynomials, horner
// Complexity: O(n log n); O(n log^2 n) for a product of many; O(n) for a value
//
// polynomial_value(f, x): f(x). Here and below the items are modints modulo a prime. 998244353 is the fastest.
// polynomial_product(factors): the product of a vector of polynomials; {1} if there are none.
// polynomial_divide(f, g): {q, r} with f = q * g + r and r of lower degree than g != 0. Neither ends in a 0.
// taylor_shift(f, c): f(x + c). f is no longer than the modulus.
//
// Example:
//   using Poly = std::vector<ModInt<998244353>>;
//   Poly square = polynomial_product(std::vector<Poly>{{1, 1}, {1, 1}});
//   assert(square == taylor_shift(Poly{0, 0, 1}, 1) && polynomial_value(square, 9) == 100);
//   assert(polynomial_divide(square, {0, 1}) == std::pair(Poly{2, 1}, Poly{1}));
#pragma once
#include <algorithm>
#include <cassert>
#include <cstddef>
#include <type_traits>
#include <utility>
#include <vector>

#include "../math/binomial.hpp"
#include "power_series.hpp"

template <class Mint> Mint polynomial_value(const std::vector<Mint>& f, typename std::vector<Mint>::value_type x) {
  static_assert(std::is_class_v<Mint>, "use vectors of a modint");
  Mint value = 0;
  for (size_t i = f.size(); i--;) value = value * x + f[i];
  return value;
}

template <class Mint> std::vector<Mint> polynomial_product(std::vector<std::vector<Mint>> factors) {
  if (factors.empty()) return {Mint(1)};
  for (size_t i = 0; i + 1 < factors.size(); i += 2) {  // a queue, so that each term is multiplied log n times
    std::vector<Mint> f = std::move(factors[i]), g = std::move(factors[i + 1]);
    factors.push_back(convolve_any_mod(f, g));
  }
  return factors.back();
}

template <class Mint>
std::pair<std::vector<Mint>, std::vector<Mint>> polynomial_divide(std::vector<Mint> f, std::vector<Mint> g) {
  auto trim = [](std::vector<Mint>& h) {
    while (!h.empty() && h.back() == 0) h.pop_back();
  };
  trim(f);
  trim(g);
  assert(!g.empty() && "division by zero");
  if (f.size() < g.size()) return {{}, f};
  // Reversed, the quotient is the start of a quotient of power series.
  int size = (int)(f.size() - g.size()) + 1;
  std::vector<Mint> reversed_f(f.rbegin(), f.rbegin() + size), reversed_g(g.rbegin(), g.rend());
  std::vector<Mint> q = convolve_any_mod(reversed_f, series_inverse(reversed_g, size));
  q.resize(size);
  std::reverse(q.begin(), q.end());
  std::vector<Mint> product = convolve_any_mod(q, g);
  for (size_t i = 0; i < f.size(); ++i) f[i] -= product[i];
  trim(f);
  return {q, f};
}

template <class Mint> std::vector<Mint> taylor_shift(std::vector<Mint> f, typename std::vector<Mint>::value_type c) {
  int n = (int)f.size();
  Binomial<Mint> binomial;
  std::vector<Mint> powers(n);  // c^i / i!, reversed
  Mint power = 1;
  for (int i = 0; i < n; ++i) {
    f[i] *= binomial.factorial(i);
    powers[n - 1 - i] = power * binomial.inverse_factorial(i);
    power *= c;
  }
  std::vector<Mint> sums = convolve_any_mod(f, powers);
  for (int i = 0; i < n; ++i) f[i] = sums[n - 1 + i] * binomial.inverse_factorial(i);
  return f;
}
