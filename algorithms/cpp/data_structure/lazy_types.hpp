// The types that a lazy tree deduces for its items and tags.
// Also: lazy_tag_type
// Complexity: none at run time
// Rare: yes
//
// LazyTypes<Item, Identity, Op, NoTag, Act, Compose>: has the types Value and Tag, which are what op and compose
//   return. Where those take `auto`, integers get 64 bits, and the items are as wide as what act returns.
// as_tag<T, Act, Compose, NoTag>(no_tag): no_tag in the type that compose is given. A number becomes as wide as the
//   items T. On modints, integers that compose multiplies would overflow, so it becomes a modint if compose adds or
//   multiplies and both functions can take one.
// act_on_product(act, tag, x, length): act(tag, x), or act(tag, x, length) if act needs the length.
// AnyAct<T, Tag>: a std::function that holds an act of either form.
//
// Example:
//   using Add = std::plus<>;
//   assert(sizeof(LazyTypes<short, short, Add, short, Add, Add>::Tag) == 8 && act_on_product(Add(), 1, 2, 9) == 3);
#pragma once
#include <cstdint>
#include <functional>
#include <type_traits>
#include <utility>

#include "product_type.hpp"

// The return type is void if act takes neither form, and deduction in LazyTypes then fails.
template <class Tag, class T, class Act, class Length>
auto act_on_product(Act&& act, const Tag& tag, const T& x, [[maybe_unused]] Length length) {
  if constexpr (std::is_invocable_v<Act&, const Tag&, const T&>) return act(tag, x);
  else if constexpr (std::is_invocable_v<Act&, const Tag&, const T&, Length>) return act(tag, x, length);
}

template <class T, class Tag> struct AnyAct : std::function<T(Tag, T, long long)> {
  using std::function<T(Tag, T, long long)>::function;
  template <class Act, class = std::invoke_result_t<Act&, Tag, T>>
  AnyAct(Act act) : AnyAct([act](Tag tag, T x, long long) { return act(tag, x); }) {}
};

template <class T, class Act, class Compose, class NoTag> auto as_tag(SumType<NoTag> no_tag) {
  if constexpr (!std::is_arithmetic_v<NoTag>) return no_tag;
  else if constexpr (std::is_signed_v<T>) return as_operand<T, Compose>((WiderType<T, NoTag>)no_tag);
  else if constexpr (!std::is_class_v<T> || !std::is_invocable_v<std::divides<>, T, T>) return no_tag;
  else if constexpr (!std::is_same_v<ReturnedType<Compose, short>, int32_t>) return no_tag;
  else if constexpr (!std::is_invocable_v<Act&, T, T> && !std::is_invocable_v<Act&, T, T, int>) return no_tag;
  else return std::conditional_t<std::is_invocable_v<Compose&, T, T>, T, NoTag>(no_tag);
}

// E is the identity's type. Deduction fails if no_tag is a function, or if one of the functions cannot be called.
template <class Item, class E, class Op, class NoTag, class Act, class Compose,
          class T = std::enable_if_t<!std::is_invocable_v<NoTag>, ReturnedType<Op, SumType<ProductType<Item, E, Op>>>>,
          class Both = ReturnedType<Compose, decltype(as_tag<T, Act, Compose, NoTag>(std::declval<NoTag>()))>,
          class Acted = decltype(act_on_product(std::declval<Act>(), std::declval<Both>(), std::declval<T>(), 1))&>
struct LazyTypes {
  using Value = WiderType<ReturnedType<Op, WiderType<T, Acted>>, Item>;
  using Tag = Both;
};
