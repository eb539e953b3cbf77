// The type that a tree deduces for items that can grow, whatever its operation does.
// Also: wide_monoid_type
// Complexity: none at run time
// Rare: yes
//
// WideProductType<Item, Identity, Op>: as ProductType, but with any op that takes `auto`, integers get 64 bits.
//
// Example:
//   auto first = [](auto a, auto) { return a; };
//   assert(sizeof(WideProductType<short, short, decltype(first)>) == 8 && first(1, 2) == 1);
#pragma once
#include <type_traits>

#include "product_type.hpp"

template <class Item, class Identity, class Op>
using WideProductType = ProductType<Item, std::conditional_t<(sizeof(Item) < 8), SumType<Identity>, Identity>, Op>;
