// The type that a segment tree deduces for its items.
// Also: monoid_type
// Complexity: none at run time
// Rare: yes
//
// ProductType<Item, Identity, Op>: what op returns for the wider of the item and the identity, and no
//   narrower than the item. An op with `auto` parameters that adds or multiplies gets 64 bits. One that
//   picks, as a minimum does, keeps integers exact even if the identity is written 1e18.
// WideProductType<Item, Identity, Op>: the same, but any op with `auto` parameters gets 64 bits.
// checked_value<T>(x): x as a T. Asserts that an integer fits, if T is a signed integer type.
//
// Example:
//   assert(sizeof(ProductType<short, short, std::plus<>>) == 8 && checked_value<short>(5LL) == 5);
#pragma once
#include <cassert>
#include <cstdint>
#include <functional>
#include <limits>
#include <type_traits>

#include "sum_type.hpp"

namespace product_type_detail {
template <class T> struct Is {
  using type = T;
};

template <class A, class B> auto wider() {
  if constexpr (!std::is_arithmetic_v<A>) return Is<A>();
  else if constexpr (!std::is_arithmetic_v<B>) return Is<std::conditional_t<std::is_enum_v<B>, A, B>>();
  else if constexpr (!std::is_integral_v<A> || !std::is_integral_v<B>) return std::common_type<A, B>();
  else return std::conditional<(std::numeric_limits<A>::digits < std::numeric_limits<B>::digits), B, A>();
}
template <class A, class B> using Wider = typename decltype(wider<A, B>())::type;
template <class Op, class T> using Result = std::decay_t<std::invoke_result_t<Op&, T&, T&>>;

// Arithmetic on two shorts gives a wider integer, but picking one of them does not.
template <class Op> constexpr bool grows() {
  if constexpr (!std::is_invocable_v<Op&, const short&, const short&>) return false;
  else if constexpr (std::is_same_v<Op, std::bit_xor<>> || std::is_same_v<Op, std::bit_or<>>) return false;
  else return !std::is_same_v<Op, std::bit_and<>> && std::is_same_v<Result<Op, const short>, int32_t>;
}

template <class Item, class Identity, class Op> auto operand() {
  using T = Wider<Item, Identity>;
  if constexpr (std::is_integral_v<Item> && std::is_floating_point_v<Identity>)
    return std::conditional<grows<Op>(), T, SumType<Item>>();
  else if constexpr (!std::is_same_v<T, SumType<T>>) return std::conditional<grows<Op>(), SumType<T>, T>();
  else return Is<T>();
}
template <class Item, class Identity, class Op>
using Returned = Result<Op, typename decltype(operand<Item, Identity, Op>())::type>;
}  // namespace product_type_detail

template <class Item, class Identity, class Op>
using ProductType = product_type_detail::Wider<product_type_detail::Returned<Item, Identity, Op>, Item>;
template <class Item, class Identity, class Op>
using WideProductType = product_type_detail::Wider<product_type_detail::Returned<SumType<Item>, Identity, Op>, Item>;

template <class T, class Item> T checked_value(const Item& x) {
  if constexpr (std::is_integral_v<T> && std::is_signed_v<T> && std::is_integral_v<Item>)
    assert(Item(T(x)) == x && "the value needs a wider type: write 0LL and long long");
  return x;
}
