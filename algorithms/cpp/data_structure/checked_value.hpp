// Converts a value to the type of a container's items, asserting that an integer fits.
// Also: narrow_cast
// Complexity: O(1)
// Rare: yes
//
// checked_value<T>(x): x as a T. Asserts that an integer fits, if T is a signed integer type.
//
// Example:
//   assert(checked_value<short>(5LL) == 5);
#pragma once
#include <cassert>
#include <type_traits>

template <class T, class Item> T checked_value(const Item& x) {
  if constexpr (std::is_integral_v<T> && std::is_signed_v<T> && std::is_integral_v<Item>)
    assert((Item)(T)x == x && "the value needs a wider type: write 0LL and long long");
  return x;
}
