// Finds a polynomial of degree below n, or one of its values, from n points.
// Also: lagrange_interpolation, interpolation, poly_interpolate
// Complexity: O(n) for a value; O(n^2) for the coefficients
//
// lagrange_value(ys, x): f(x), where f(i) = ys[i]. ys is a vector of modints modulo a prime of at least n.
// lagrange_coefficients(xs, ys): the coefficients, lowest first, of the f with f(xs[i]) = ys[i].
//   The xs are distinct. Works on modints modulo a prime, on double, and on integers if f has integer coefficients.
//
// Example:
//   using Values = std::vector<ModInt<998244353>>;
//   assert(lagrange_value(Values{0, 1, 4}, 100) == 10000);
//   assert(lagrange_coefficients(Values{1, 2, 5}, Values{2, 5, 26}) == Values({1, 0, 1}));
#pragma once
#include <cassert>
#include <cstddef>
#include <type_traits>
#include <vector>

#include "../math/any_modint.hpp"
#include "../math/modint.hpp"
#include "../math/wide_sums.hpp"

template <class Mint> Mint lagrange_value(const std::vector<Mint>& ys, typename std::vector<Mint>::value_type x) {
  int n = (int)ys.size();
  assert(n <= modulus_of<Mint>());
  // Term i is ys[i] * (x - 0)...(x - (i - 1)) / i! * ((i + 1) - x)...((n - 1) - x) / (n - 1 - i)!.
  std::vector<Mint> inverse_factorial(n + 1, 1), right(n + 1, 1);
  Mint factorial = 1, left = 1, sum = 0;
  for (int i = 1; i < n; ++i) factorial *= i;
  Mint inverse = factorial.inv();
  for (int i = n - 1; i >= 0; --i) {
    inverse_factorial[i] = inverse;
    inverse *= i;
    right[i] = right[i + 1] * (i - x);
  }
  for (int i = 0; i < n; ++i) {
    sum += ys[i] * left * inverse_factorial[i] * right[i + 1] * inverse_factorial[n - 1 - i];
    left *= x - i;
  }
  return sum;
}

namespace lagrange_detail {
template <class T> std::vector<T> fit(const std::vector<T>& xs, const std::vector<T>& ys) {
  assert(xs.size() == ys.size());
  std::vector<T> f(xs.size()), vanishing{T(1)};  // f fits the points so far, and `vanishing` is 0 on them.
  for (size_t i = 0; i < xs.size(); ++i) {
    T value = 0, unit = 1;
    for (size_t j = i; j--;) {
      value = value * xs[i] + f[j];
      unit *= xs[i] - xs[j];
    }
    assert(unit != T(0) && "the xs must be distinct");
    T weight = (ys[i] - value) / unit;
    assert((!std::is_integral_v<T> || weight * unit == ys[i] - value) && "the coefficients are not integers");
    for (size_t j = 0; j <= i; ++j) f[j] += weight * vanishing[j];
    vanishing.insert(vanishing.begin(), T(0));
    for (size_t j = 0; j <= i; ++j) vanishing[j] -= xs[i] * vanishing[j + 1];
  }
  return f;
}
}  // namespace lagrange_detail

template <class T = void, class Item = T>
auto lagrange_coefficients(const std::vector<Item>& xs, const std::vector<Item>& ys) {
  auto f = widened<T>(xs);
  f = lagrange_detail::fit(f, widened<T>(ys));
  return f;
}
