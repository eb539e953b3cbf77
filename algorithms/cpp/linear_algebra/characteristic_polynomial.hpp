// The characteristic polynomial of a matrix, through its Hessenberg form.
// Also: charpoly, char_poly, hessenberg
// Complexity: O(n^3)
// Rare: yes
//
// characteristic_polynomial(a): the n + 1 coefficients of det(x * I - a), lowest first.
//   a is a square vector of rows of modints modulo a prime, or of Fraction.
//
// Example:
//   using Row = std::vector<ModInt<998244353>>;
//   assert(characteristic_polynomial(std::vector<Row>{{1, 1}, {1, 0}}) == Row({-1, -1, 1}));
#pragma once
#include <cassert>
#include <cstddef>
#include <type_traits>
#include <utility>
#include <vector>

#include "../math/modint.hpp"

template <class T> std::vector<T> characteristic_polynomial(std::vector<std::vector<T>> a) {
  static_assert(std::is_class_v<T>, "this divides exactly: use a modint or Fraction");
  size_t n = a.size();
  for ([[maybe_unused]] auto& row : a) assert(row.size() == n);
  // Clears all below the subdiagonal. The inverse of each step on rows is done on columns, which keeps the polynomial.
  for (size_t top = 1; top < n; ++top) {
    size_t found = top;
    while (found < n && a[found][top - 1] == 0) ++found;
    if (found == n) continue;
    a[found].swap(a[top]);
    for (auto& row : a) std::swap(row[found], row[top]);
    T inverse = T(1) / a[top][top - 1];
    std::vector<T> factors(n);
    for (size_t i = top + 1; i < n; ++i) {
      T factor = factors[i] = a[i][top - 1] * inverse;
      for (size_t j = top - 1; j < n; ++j) a[i][j] -= factor * a[top][j];
    }
    for (auto& row : a) {
      T sum = row[top];
      for (size_t i = top + 1; i < n; ++i) sum += factors[i] * row[i];
      row[top] = sum;
    }
  }
  std::vector<std::vector<T>> leading{{T(1)}};  // the polynomial of each upper left square
  for (size_t k = 0; k < n; ++k) {
    std::vector<T> next = leading[k];
    next.insert(next.begin(), T(0));
    T below = 1;  // the product of the subdiagonal from column i to column k - 1
    for (size_t i = k + 1; i--;) {
      T factor = below * a[i][k];
      for (size_t j = 0; j <= i; ++j) next[j] -= factor * leading[i][j];
      if (i > 0) below *= a[i][i - 1];
    }
    leading.push_back(next);
  }
  return leading[n];
}
