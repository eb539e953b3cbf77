// The type that a segment tree deduces for its items.
// Also: monoid_type
// Complexity: none at run time
// Rare: yes
//
// ProductType<Item, Identity, Op>: what op returns, and for numbers no narrower than the items. If op takes `auto`,
//   integers are widened to 64 bits where it adds or multiplies. Where it picks, as a minimum does, they stay
//   integers even if the identity is written 1e18.
// ReturnedType<Op, T>: what op returns for two values of the type T.
// WiderType<A, B>: the common type of both if A is a number, and otherwise A.
// as_operand<Item, Op>(x): x in the type that op is given, for items of the type Item.
//
// Example:
//   assert(sizeof(ProductType<short, short, std::plus<>>) == 8);
#pragma once
#include <functional>
#include <type_traits>
#include <utility>

#include "sum_type.hpp"

template <class Op, class T> using ReturnedType = std::decay_t<std::invoke_result_t<Op&, T&, T&>>;
template <class A, class B> using WiderType = std::common_type_t<A, std::conditional_t<std::is_arithmetic_v<A>, B, A>>;

// Arithmetic on two shorts gives an int, but picking one of them does not.
template <class Item, class Op, class T> auto as_operand(T x) {
  if constexpr (std::is_same_v<T, SumType<T>> && !(std::is_integral_v<Item> && std::is_floating_point_v<T>)) return x;
  else if constexpr (sizeof(ReturnedType<Op, short>) > sizeof(short)) return (SumType<T>)x;
  else return (std::conditional_t<std::is_integral_v<T>, T, SumType<Item>>)x;
}

// Deduction fails if the identity, of the type E, is a function, which is the mistake of writing e for e().
template <class T, class E, class Op, class = std::enable_if_t<!std::is_invocable_v<E>>>
using ProductType = WiderType<ReturnedType<Op, decltype(as_operand<T, Op>(std::declval<WiderType<T, E>>()))>, T>;
