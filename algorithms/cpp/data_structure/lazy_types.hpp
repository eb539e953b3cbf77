// The types that a lazy tree deduces for its items and tags.
// Also: lazy_tag_type
// Complexity: none at run time
// Rare: yes
//
// LazyTypes<Item, Identity, Op, NoTag, Act, Compose>: has the types Value and Tag. They are what op and
//   compose return. Where those take `auto`, integers get 64 bits, a tag that is a number is as wide as
//   the items, and the items are as wide as what act returns.
// act_on_product(act, tag, x, length): act(tag, x), or act(tag, x, length) if act needs the length.
//
// Example:
//   using Add = std::plus<>;
//   assert(sizeof(LazyTypes<short, short, Add, short, Add, Add>::Tag) == 8 && act_on_product(Add(), 1, 2, 9) == 3);
#pragma once
#include <type_traits>
#include <utility>

#include "product_type.hpp"

template <class Act, class Tag, class T, class Length>
auto act_on_product(Act&& act, const Tag& tag, const T& x, [[maybe_unused]] Length length) {
  if constexpr (std::is_invocable_v<Act&, const Tag&, const T&>) return act(tag, x);
  else return act(tag, x, length);
}

template <class Item, class Identity, class Op, class NoTag, class Act, class Compose> class LazyTypes {
  template <class A, class B> using Wider = product_type_detail::Wider<A, B>;
  template <class T> using Is = product_type_detail::Is<T>;

  // Integer tags that multiply would overflow, so on modints they are modints too.
  template <class T, class = decltype(T(1).inv().val())> static constexpr bool modular(T*) {
    if constexpr (!product_type_detail::grows<Compose>()) return false;
    else if constexpr (!std::is_invocable_v<Compose&, T, T>) return false;
    else return std::disjunction_v<std::is_invocable<Act&, T, T>, std::is_invocable<Act&, T, T, int>>;
  }
  static constexpr bool modular(...) { return false; }

  template <class T> static auto tag_for() {
    if constexpr (!std::is_arithmetic_v<NoTag>) return Is<product_type_detail::Result<Compose, NoTag>>();
    else if constexpr (modular(static_cast<T*>(nullptr))) return Is<T>();
    else return Is<product_type_detail::Returned<std::conditional_t<std::is_signed_v<T>, T, SumType<NoTag>>, NoTag,
                                                 Compose>>();
  }

  template <class T = ProductType<Item, Identity, Op>> static auto value() {
    if constexpr (!std::is_arithmetic_v<T>) {
      return Is<T>();
    } else {
      using WideTag = typename decltype(tag_for<SumType<T>>())::type;
      using Operand = std::conditional_t<std::is_integral_v<WideTag>, Wider<T, WideTag>, T>;
      using Acted = decltype(act_on_product(std::declval<Act&>(), std::declval<WideTag>(), Operand(), (int)1));
      return Is<Wider<product_type_detail::Result<Op, Wider<Operand, Acted>>, T>>();
    }
  }

 public:
  using Value = typename decltype(value())::type;
  using Tag = typename decltype(tag_for<Value>())::type;
};
