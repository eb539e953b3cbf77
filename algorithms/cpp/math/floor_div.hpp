// Integer division that rounds down or up, whatever the signs.
// Also: ceil_div, floordiv, ceildiv, div_floor, div_ceil, floor_mod, safe_mod, divmod
// Complexity: O(1)
//
// floor_div(a, b), ceil_div(a, b): a / b, rounded down and up, for integers of any types and b != 0.
//   The result is a long long, or the 128-bit type of an argument. Both arguments must fit in that.
// floor_mod(a, b): a - b * floor_div(a, b), which is in [0, b) for b > 0.
//
// Example:
//   assert(floor_div(-7, 2) == -4 && ceil_div(-7, 2) == -3 && ceil_div(7, 2) == 4 && floor_mod(-7, 2) == 1);
#pragma once
#include <cassert>
#include <type_traits>
#include <utility>

namespace floor_div_detail {
// Both in one type, where an unsigned argument such as v.size() cannot make the other one unsigned.
template <class A, class B> auto alike(A a, B b) {
  static_assert(!std::is_floating_point_v<A> && !std::is_floating_point_v<B>, "use integers");
  using T = std::conditional_t<(sizeof(a + b) > 8), decltype(a + b), long long>;
  assert(b != 0 && (T(a) > 0) == (a > 0) && (T(b) > 0) == (b > 0));
  return std::pair<T, T>(a, b);
}
}  // namespace floor_div_detail

template <class A, class B> auto floor_div(A a, B b) {
  auto [x, y] = floor_div_detail::alike(a, b);
  return x / y - (x % y != 0 && (x < 0) != (y < 0));
}

template <class A, class B> auto ceil_div(A a, B b) {
  auto [x, y] = floor_div_detail::alike(a, b);
  return x / y + (x % y != 0 && (x < 0) == (y < 0));
}

template <class A, class B> auto floor_mod(A a, B b) {
  auto [x, y] = floor_div_detail::alike(a, b);
  return x % y + (x % y != 0 && (x < 0) != (y < 0) ? y : 0);
}
