// Tables of binomial, Stirling, partition and derangement numbers, by their recurrences.
// Also: pascal_triangle, pascal, stirling_table, partition_table, derangement, montmort, twelvefold_way
// Complexity: O(n^2); O(n) for derangements
//
// pascal_table<T>(n): t[i][k] = C(i, k), for 0 <= i, k <= n. Here and below T is long long by default, or double, or
//   a modint whose modulus need not be prime. A count that is too large for a long long is -1.
// stirling_first_table<T>(n): t[i][k] counts the permutations of i things that have k cycles.
// stirling_second_table<T>(n): t[i][k] counts the ways to split i distinct things into k non-empty groups.
// partition_table<T>(n): t[i][k] counts the ways to write i as a sum of k positive integers, in no order.
// derangement_numbers<T>(n): d[i] counts the permutations of i things that move them all, for 0 <= i <= n.
//
// Example:
//   assert(pascal_table(60)[60][30] == 118264581564861424 && stirling_second_table(4)[4][2] == 7);
//   assert(partition_table(5)[5][2] == 2 && derangement_numbers(4)[4] == 9);
#pragma once
#include <cassert>
#include <type_traits>
#include <vector>

namespace counting_tables_detail {
// x + y * weight
template <class T> T combine(T x, T y, long long weight) {
  if constexpr (std::is_integral_v<T>) {
    if (weight == 0) return x;
    if (x == T(-1) || y == T(-1)) return -1;
    return __builtin_mul_overflow(y, weight, &y) || __builtin_add_overflow(x, y, &x) ? T(-1) : x;
  } else {
    return x + y * T(weight);
  }
}

// t[0][0] = 1, and t[i][k] = step(t, i, k) for 1 <= k <= i.
template <class T, class Step> std::vector<std::vector<T>> triangle(int n, T first_column, Step step) {
  assert(n >= 0);
  std::vector<std::vector<T>> t(n + 1, std::vector<T>(n + 1));
  t[0][0] = 1;
  for (int i = 1; i <= n; ++i) {
    t[i][0] = first_column;
    for (int k = 1; k <= i; ++k) t[i][k] = step(t, i, k);
  }
  return t;
}
}  // namespace counting_tables_detail

template <class T = long long> std::vector<std::vector<T>> pascal_table(int n) {
  return counting_tables_detail::triangle<T>(n, 1, [](auto& t, int i, int k) {
    return counting_tables_detail::combine(t[i - 1][k - 1], t[i - 1][k], 1);
  });
}

template <class T = long long> std::vector<std::vector<T>> stirling_first_table(int n) {
  return counting_tables_detail::triangle<T>(n, 0, [](auto& t, int i, int k) {
    return counting_tables_detail::combine(t[i - 1][k - 1], t[i - 1][k], i - 1);
  });
}

template <class T = long long> std::vector<std::vector<T>> stirling_second_table(int n) {
  return counting_tables_detail::triangle<T>(n, 0, [](auto& t, int i, int k) {
    return counting_tables_detail::combine(t[i - 1][k - 1], t[i - 1][k], k);
  });
}

template <class T = long long> std::vector<std::vector<T>> partition_table(int n) {
  return counting_tables_detail::triangle<T>(n, 0, [](auto& t, int i, int k) {
    return counting_tables_detail::combine(t[i - 1][k - 1], t[i - k][k], 1);
  });
}

template <class T = long long> std::vector<T> derangement_numbers(int n) {
  using counting_tables_detail::combine;
  assert(n >= 0);
  std::vector<T> d(n + 1);
  d[0] = 1;
  for (int i = 2; i <= n; ++i) d[i] = combine(T(0), combine(d[i - 1], d[i - 2], 1), i - 1);
  return d;
}
