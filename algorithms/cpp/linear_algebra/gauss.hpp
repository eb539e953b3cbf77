// Gaussian elimination: rank, determinant, inverse and linear systems.
// Also: gaussian_elimination, determinant, det, matrix_inverse, matrix_rank, solve_linear, linear_system, rref
// Complexity: O(n m min(n, m)) for n rows of m items
//
// matrix_rank(a): the rank. Here and below a is a vector of rows of modints modulo a prime, of Fraction, or of
//   double or long double, where what is left of a cancellation counts as 0 if rounding errors can explain it.
// matrix_determinant(a): the determinant of a square a.
// matrix_inverse(a): the inverse of a square a, or nullopt.
// solve_linear_system(a, b): nullopt if no x has a * x = b. Otherwise `solution` is one such x, and adding
//   combinations of the vectors in `kernel`, a basis, gives the others.
// row_reduce(a, width): brings the first `width` columns to reduced row echelon form, in place.
//   Returns the column of each row's leading 1.
//
// Example:
//   std::vector<std::vector<double>> a{{2, 0}, {1, 1}};
//   assert(matrix_determinant(a) == 2 && (*matrix_inverse(a))[1][0] == -0.5);
//   assert(solve_linear_system(a, {4, 5})->solution == std::vector<double>({2, 3}));
#pragma once
#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "../math/any_modint.hpp"

namespace gauss_detail {
#if defined(__x86_64__) || defined(__i386__)
inline bool use_avx2 = (__builtin_cpu_init(), __builtin_cpu_supports("avx2"));

// row += w * source modulo m, by Shoup's multiplication, where scaled = w * 2^32 / m.
// The compiler vectorises a loop over a multiple of eight items, which saves 65% of a determinant's time.
template <class Mint>
[[gnu::target("avx2"), gnu::flatten]] void add_multiple(Mint* __restrict row, const Mint* __restrict source,
                                                        size_t eights, uint32_t w, uint32_t scaled, uint32_t m) {
  for (size_t j = 0; j < 8 * eights; ++j) {
    uint32_t x = source[j].val();
    x = x * w - (uint32_t)((uint64_t)x * scaled >> 32) * m;
    x = (x < x - m ? x : x - m) + row[j].val();
    row[j] = Mint::raw(x < x - m ? x : x - m);
  }
}
#endif

// Subtracts the multiple of `source` that clears row[column]. `source` is 0 before that column, and 1 in it.
template <class T> void clear(std::vector<T>& row, const std::vector<T>& source, size_t column) {
  T factor = row[column];
  if (factor == T(0)) return;
  size_t j = column;
#if defined(__x86_64__) || defined(__i386__)
  if constexpr (is_word_modint<T>) {
    if (size_t eights = (row.size() - j) / 8; use_avx2 && eights > 0 && modulus_of<T>() < (1LL << 31)) {
      uint32_t w = (-factor).val(), m = (uint32_t)modulus_of<T>();
      add_multiple(&row[j], &source[j], eights, w, (uint32_t)(((uint64_t)w << 32) / m), m);
      j += 8 * eights;
    }
  }
#endif
  for (; j < row.size(); ++j) row[j] -= factor * source[j];
}

// Estimates the rounding error of each item as the largest error that has flowed into it.
template <class T> struct Rounding {
  std::vector<std::vector<T>> errors;
  std::vector<T> scales;  // each row's largest item at the start

  Rounding(const std::vector<std::vector<T>>& a, size_t width) : errors(a), scales(a.size()) {
    for (size_t i = 0; i < a.size(); ++i)
      for (size_t j = 0; j < width; ++j) scales[i] = std::max(scales[i], std::abs(a[i][j]));
    T unit = std::numeric_limits<T>::epsilon(), literal = std::max<T>(unit, 0x1p-52);  // 0.1 is only a double
    for (auto& row : errors)
      for (T& x : row) x = std::abs(x) * (x == std::floor(x) ? unit : literal);
  }
  // Zeroes what is only noise in a column, from row `top` down.
  void drop_noise(std::vector<std::vector<T>>& a, size_t top, size_t column) const {
    T margin = 8 * T(top) * std::sqrt(T(top));
    for (size_t i = top; i < a.size(); ++i)
      if (std::abs(a[i][column]) <= margin * errors[i][column]) a[i][column] = 0;
  }
  // The row whose item is the largest for its scale.
  size_t best_row(const std::vector<std::vector<T>>& a, size_t top, size_t column) const {
    auto weight = [&](size_t i) { return a[i][column] == 0 ? 0 : std::abs(a[i][column]) / scales[i]; };
    size_t best = top;
    for (size_t i = top; i < a.size(); ++i)
      if (weight(i) > weight(best)) best = i;
    return best;
  }
  // Row `best` has moved to `top`, and is about to clear the column below it.
  void follow(const std::vector<std::vector<T>>& a, size_t best, size_t top, size_t column) {
    std::swap(errors[best], errors[top]);
    std::swap(scales[best], scales[top]);
    T inverse = 1 / std::abs(a[top][column]);
    for (size_t i = top + 1; i < a.size(); ++i) {
      if (a[i][column] == 0) continue;
      T factor = std::abs(a[i][column]) * inverse;
      T factor_error = std::max(errors[i][column], factor * errors[top][column]) * inverse;
      for (size_t j = column + 1; j < a[i].size(); ++j)
        errors[i][j] = std::max(errors[i][j], std::max(factor * errors[top][j], factor_error * std::abs(a[top][j])));
    }
  }
};

// Row echelon form with leading ones. Returns their columns, and the determinant if the rank is full.
template <class T> std::pair<std::vector<int>, T> echelon(std::vector<std::vector<T>>& a, size_t width) {
  static_assert(!std::is_integral_v<T>, "elimination divides: use a modint, Fraction or double");
  assert(std::all_of(a.begin(), a.end(), [&](auto& row) { return row.size() == a[0].size() && row.size() >= width; }));
  constexpr bool rounds = std::is_floating_point_v<T>;
  [[maybe_unused]] auto rounding = [&] {
    if constexpr (rounds) return Rounding<T>(a, width);
    else return nullptr;
  }();
  std::vector<int> pivots;
  T determinant = 1;
  for (size_t column = 0, top = 0; top < a.size() && column < a[0].size(); ++column) {
    if constexpr (rounds) rounding.drop_noise(a, top, column);
    if (column >= width) continue;
    size_t best = top;
    if constexpr (rounds) best = rounding.best_row(a, top, column);
    while (best + 1 < a.size() && a[best][column] == T(0)) ++best;
    if (a[best][column] == T(0)) continue;
    a[best].swap(a[top]);
    if constexpr (rounds) rounding.follow(a, best, top, column);
    determinant *= best == top ? a[top][column] : -a[top][column];
    T inverse = T(1) / a[top][column];
    for (size_t j = column; j < a[top].size(); ++j) a[top][j] *= inverse;
    a[top][column] = 1;  // without a rounding error
    for (size_t i = top + 1; i < a.size(); ++i) clear(a[i], a[top], column);
    pivots.push_back((int)column);
    ++top;
  }
  return {pivots, determinant};
}

template <class T> struct Solutions {
  std::vector<T> solution;
  std::vector<std::vector<T>> kernel;
};
}  // namespace gauss_detail

template <class T> std::vector<int> row_reduce(std::vector<std::vector<T>>& a, int width) {
  std::vector<int> pivots = gauss_detail::echelon(a, width).first;
  for (size_t k = pivots.size(); k--;)
    for (size_t i = 0; i < k; ++i) gauss_detail::clear(a[i], a[k], pivots[k]);
  return pivots;
}

template <class T> int matrix_rank(std::vector<std::vector<T>> a) {
  return a.empty() ? 0 : (int)gauss_detail::echelon(a, a[0].size()).first.size();
}

template <class T> T matrix_determinant(std::vector<std::vector<T>> a) {
  assert(a.empty() || a[0].size() == a.size());
  auto [pivots, determinant] = gauss_detail::echelon(a, a.size());
  return pivots.size() == a.size() ? determinant : T(0);
}

template <class T> std::optional<std::vector<std::vector<T>>> matrix_inverse(std::vector<std::vector<T>> a) {
  size_t n = a.size();
  for (size_t i = 0; i < n; ++i) {
    assert(a[i].size() == n);
    a[i].resize(2 * n), a[i][n + i] = 1;
  }
  if (row_reduce(a, (int)n).size() < n) return std::nullopt;
  for (auto& row : a) row.erase(row.begin(), row.begin() + n);
  return a;
}

template <class T>
std::optional<gauss_detail::Solutions<T>> solve_linear_system(std::vector<std::vector<T>> a, const std::vector<T>& b) {
  assert(a.size() == b.size());
  int width = a.empty() ? 0 : (int)a[0].size();
  for (size_t i = 0; i < a.size(); ++i) a[i].push_back(b[i]);
  std::vector<int> pivots = row_reduce(a, width);
  for (size_t i = pivots.size(); i < a.size(); ++i)
    if (a[i][width] != T(0)) return std::nullopt;
  auto spread = [&](int column) {  // a column of a, with each item at the place of its row's variable
    std::vector<T> x(width);
    for (size_t i = 0; i < pivots.size(); ++i) x[pivots[i]] = a[i][column];
    return x;
  };
  gauss_detail::Solutions<T> found{spread(width), {}};
  for (int column = 0; column < width; ++column) {
    if (std::binary_search(pivots.begin(), pivots.end(), column)) continue;
    found.kernel.push_back(spread(column));
    found.kernel.back()[column] = -1;
  }
  return found;
}
