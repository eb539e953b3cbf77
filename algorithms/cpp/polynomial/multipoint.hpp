// A polynomial's values at many points, and the polynomial through many points, quickly.
// Also: multipoint_evaluation, multipoint_eval, fast_interpolation, polynomial_interpolation, subproduct_tree
// Complexity: O(n log^2 n)
// Rare: yes
//
// evaluate_at_points(f, xs): each f(xs[i]). Here and below the items are modints modulo a prime.
// interpolate_points(xs, ys): the n coefficients, lowest first, of the f with f(xs[i]) = ys[i]. The xs are distinct.
//
// Example:
//   using Values = std::vector<ModInt<998244353>>;
//   Values f{1, 0, 1}, xs{1, 2, 5}, ys{2, 5, 26};
//   assert(evaluate_at_points(f, xs) == ys && interpolate_points(xs, ys) == f);
#pragma once
#include <algorithm>
#include <cassert>
#include <cstddef>
#include <vector>

#include "polynomial.hpp"

namespace multipoint_detail {
using power_series_detail::product_terms;

// Node v stands for the points in [l, r), and has the children 2v and 2v + 1.
template <class Mint> struct Tree {
  using Poly = std::vector<Mint>;
  const Poly& xs;
  std::vector<Poly> products;  // of x - xs[i]

  explicit Tree(const Poly& points) : xs(points), products(4 * xs.size()) { build(1, 0, xs.size()); }

  const Poly& build(size_t v, size_t l, size_t r) {
    if (r - l == 1) return products[v] = {-xs[l], Mint(1)};
    const Poly &left = build(2 * v, l, (l + r) / 2), &right = build(2 * v + 1, (l + r) / 2, r);
    // Both ends are known, and without them a power of two of points needs half the transform.
    products[v] = product_terms(left, right, 1, r - l);
    products[v].insert(products[v].begin(), left[0] * right[0]);
    products[v].push_back(Mint(1));
    return products[v];
  }
  Poly evaluate(const Poly& f) const {
    Poly values(xs.size()), divisor(products[1].rbegin(), products[1].rend());
    if (f.empty()) return values;
    Poly fraction = product_terms(Poly(f.rbegin(), f.rend()), series_inverse(divisor, (int)f.size()), 0, f.size());
    std::reverse(fraction.begin(), fraction.end());
    fraction.resize(xs.size());
    descend(fraction, values, 1, 0, xs.size());
    return values;
  }
  // `fraction` has the terms of f / products[v] from x^(l - r) to x^-1. Times one child's product, it gives the
  // other's, so no division is needed on the way down. Times its own, it gives the remainder.
  void descend(const Poly& fraction, Poly& values, size_t v, size_t l, size_t r) const {
    size_t middle = (l + r) / 2;
    if (r - l <= 16) {
      Poly rest = product_terms(fraction, products[v], r - l, 2 * (r - l));
      for (size_t i = l; i < r; ++i) values[i] = polynomial_value(rest, xs[i]);
    } else {
      descend(product_terms(fraction, products[2 * v + 1], r - middle, r - l), values, 2 * v, l, middle);
      descend(product_terms(fraction, products[2 * v], middle - l, r - l), values, 2 * v + 1, middle, r);
    }
  }
  // The sum of weights[i] * products[v] / (x - xs[i]).
  Poly combine(const Poly& weights, size_t v, size_t l, size_t r) const {
    if (r - l == 1) return {weights[l]};
    Poly left = convolve_any_mod(combine(weights, 2 * v, l, (l + r) / 2), products[2 * v + 1]);
    Poly right = convolve_any_mod(combine(weights, 2 * v + 1, (l + r) / 2, r), products[2 * v]);
    for (size_t i = 0; i < left.size(); ++i) left[i] += right[i];
    return left;
  }
};
}  // namespace multipoint_detail

template <class Mint> std::vector<Mint> evaluate_at_points(const std::vector<Mint>& f, const std::vector<Mint>& xs) {
  if (xs.empty()) return {};
  return multipoint_detail::Tree<Mint>(xs).evaluate(f);
}

template <class Mint> std::vector<Mint> interpolate_points(const std::vector<Mint>& xs, const std::vector<Mint>& ys) {
  size_t n = xs.size();
  assert(n == ys.size());
  if (n == 0) return {};
  multipoint_detail::Tree<Mint> tree(xs);
  std::vector<Mint> derivative(n);
  for (size_t i = 0; i < n; ++i) derivative[i] = tree.products[1][i + 1] * Mint(i + 1);
  std::vector<Mint> weights = tree.evaluate(derivative);
  for (size_t i = 0; i < n; ++i) {
    assert(weights[i] != 0 && "the xs must be distinct");
    weights[i] = ys[i] / weights[i];
  }
  return tree.combine(weights, 1, 0, n);
}
