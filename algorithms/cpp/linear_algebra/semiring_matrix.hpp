// Matrix products and powers with other operations, such as min and plus for walks of k edges.
// Also: min_plus_matrix, max_plus_matrix, tropical_matrix, semiring, min_plus_power, shortest_walk_k_edges
// Complexity: O(n^3) for a product; O(n^3 log e) for a power
//
// min_plus_power(a, e, none): r[i][j] is the least weight of a walk of exactly e >= 0 edges from i to j.
//   a[i][j] is an edge's weight, or `none` for no edge, and r holds `none` where there is no walk.
//   For at most e edges, set each a[i][i] to 0. Here and below, items of int give items of long long.
// max_plus_power(a, e, none): likewise the greatest weight.
// semiring_product(a, b, zero, add, multiply): a * b, with those operations. `zero` changes nothing under add, and
//   makes every product zero: multiply never sees it, so an infinity cannot overflow.
// semiring_power(a, e, zero, one, add, multiply): a^e, for a square a. `one` changes nothing under multiply.
//
// Example:
//   std::vector<std::vector<int>> weights{{-1, 5}, {7, 20}};
//   assert(min_plus_power(weights, 1000000000, -1)[0][0] == 6000000000);
//   auto larger = [](auto x, auto y) { return x < y ? y : x; };
//   auto smaller = [](auto x, auto y) { return x < y ? x : y; };
//   assert(semiring_power(weights, 2, -1, 99, larger, smaller)[0][1] == 5);  // the widest walk of 2 edges
#pragma once
#include <algorithm>
#include <cassert>
#include <cstddef>
#include <functional>
#include <limits>
#include <type_traits>
#include <vector>

namespace semiring_matrix_detail {
template <class T> using Rows = std::vector<std::vector<T>>;
template <class T>
using Wide = std::conditional_t<std::is_integral_v<T> && sizeof(T) < 8 && !std::is_same_v<T, bool>, long long, T>;
template <class Item, class Multiply>
using Value = Wide<std::common_type_t<Item, std::invoke_result_t<Multiply, Wide<Item>, Wide<Item>>>>;

template <class T, class Item> Rows<T> replaced(const Rows<Item>& a, T from, T to) {
  Rows<T> result(a.size());
  for (size_t i = 0; i < a.size(); ++i)
    for (T x : a[i]) result[i].push_back(x == from ? to : x);
  return result;
}
}  // namespace semiring_matrix_detail

template <class A, class B, class Add, class Multiply>
auto semiring_product(const std::vector<std::vector<A>>& a, const std::vector<std::vector<B>>& b,
                      semiring_matrix_detail::Value<std::common_type_t<A, B>, Multiply> zero, Add add,
                      Multiply multiply) {
  using T = decltype(zero);
  std::vector<std::vector<T>> c(a.size(), std::vector<T>(b.empty() ? 0 : b[0].size(), zero));
  for (size_t i = 0; i < a.size(); ++i) {
    assert(a[i].size() == b.size());
    for (size_t k = 0; k < b.size(); ++k) {
      assert(b[k].size() == c[i].size());
      T x = a[i][k];
      if (x == zero) continue;
      for (size_t j = 0; j < c[i].size(); ++j)
        if (T y = b[k][j]; !(y == zero)) c[i][j] = add(T(c[i][j]), T(multiply(x, y)));
    }
  }
  return c;
}

template <class Item, class Add, class Multiply>
auto semiring_power(const std::vector<std::vector<Item>>& a, long long e,
                    semiring_matrix_detail::Value<Item, Multiply> zero,
                    semiring_matrix_detail::Value<Item, Multiply> one, Add add, Multiply multiply) {
  assert(e >= 0 && (a.empty() || a[0].size() == a.size()));
  using T = decltype(zero);
  std::vector<std::vector<T>> base, result(a.size(), std::vector<T>(a.size(), zero));
  for (size_t i = 0; i < a.size(); ++i) {
    base.emplace_back(a[i].begin(), a[i].end());
    result[i][i] = one;
  }
  for (; e; e >>= 1) {
    if (e & 1) result = semiring_product(result, base, zero, add, multiply);
    if (e > 1) base = semiring_product(base, base, zero, add, multiply);  // A last, unused square could overflow.
  }
  return result;
}

// A walk may happen to weigh as much as `none`, so these work with an infinity of their own.
template <class Item>
auto min_plus_power(const std::vector<std::vector<Item>>& a, long long e, semiring_matrix_detail::Wide<Item> none) {
  using semiring_matrix_detail::replaced;
  auto zero = std::numeric_limits<decltype(none)>::max();
  auto best = [](auto x, auto y) { return std::min(x, y); };
  return replaced(semiring_power(replaced(a, none, zero), e, zero, 0, best, std::plus<>()), zero, none);
}

template <class Item>
auto max_plus_power(const std::vector<std::vector<Item>>& a, long long e, semiring_matrix_detail::Wide<Item> none) {
  static_assert(!std::is_unsigned_v<decltype(none)>, "use long long");
  using semiring_matrix_detail::replaced;
  auto zero = std::numeric_limits<decltype(none)>::lowest();
  auto best = [](auto x, auto y) { return std::max(x, y); };
  return replaced(semiring_power(replaced(a, none, zero), e, zero, 0, best, std::plus<>()), zero, none);
}
