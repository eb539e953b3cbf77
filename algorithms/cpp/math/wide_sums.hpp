// Copies a vector or matrix of int to one of long long, in which sums and products have room.
// Also: widen, to_long_long
// Complexity: O(n)
// Rare: yes
//
// widened(a): a copy of a vector, or of nested vectors, where integers of fewer than 64 bits became long long.
//   It still compares with the type of a, and converts back to it, asserting that the items fit.
//   bool and uint32_t stay as they are, because their arithmetic does not overflow but saturates or wraps.
//   widened<T>(a) makes plain vectors of T.
//
// Example:
//   std::vector<int> a{1000000000};
//   auto wide = widened(a);
//   assert(wide == a && wide[0] * 10 == 10000000000);
#pragma once
#include <cassert>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

namespace wide_sums_detail {
template <class T, class Item> struct Sums {
  static constexpr bool is_narrow =
      std::is_integral_v<Item> && sizeof(Item) < 8 && !std::is_same_v<Item, bool> && !std::is_same_v<Item, uint32_t>;
  using Type = std::conditional_t<std::is_void_v<T>, std::conditional_t<is_narrow, long long, Item>, T>;
};
template <class T, class Item> struct Sums<T, std::vector<Item>> {
  using Type = std::vector<typename Sums<T, Item>::Type>;
};

template <class To, class From> To convert(const From& a) {
  using Item = typename To::value_type;
  if constexpr (std::is_constructible_v<Item, typename From::value_type>) {
    return To(a.begin(), a.end());
  } else {
    To rows;
    for (auto& row : a) rows.push_back(convert<Item>(row));
    return rows;
  }
}

template <class Narrow, class Wide> struct Widened : Wide {
  using Wide::Wide;
  Widened(Wide items = {}) : Wide(std::move(items)) {}
  Widened(const Narrow& items) : Wide(convert<Wide>(items)) {}
  operator Narrow() const {
    Narrow items = convert<Narrow>(*this);
    assert(convert<Wide>(items) == *this && "overflow: use long long");
    return items;
  }
};
template <class A, class B> bool operator==(const Widened<A, B>& a, const A& b) { return a == convert<B>(b); }
template <class A, class B> bool operator==(const A& a, const Widened<A, B>& b) { return b == convert<B>(a); }
template <class A, class B> bool operator!=(const Widened<A, B>& a, const A& b) { return !(a == b); }
template <class A, class B> bool operator!=(const A& a, const Widened<A, B>& b) { return !(a == b); }
}  // namespace wide_sums_detail

template <class T = void, class Items> auto widened(const Items& a) {
  using Wide = typename wide_sums_detail::Sums<T, std::vector<typename Items::value_type>>::Type;
  if constexpr (std::is_base_of_v<Wide, Items>) return a;
  else if constexpr (std::is_void_v<T>) return wide_sums_detail::Widened<Items, Wide>(a);
  else return wide_sums_detail::convert<Wide>(a);
}
