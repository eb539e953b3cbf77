// The volume of a union of boxes that all have the origin as a corner.
// Also: union_of_boxes, hypervolume, dominated_volume, staircase
// Complexity: O(n log n)
// Rare: yes
//
// box_union<Volume>(corners): the volume of the union of [0, x] * [0, y] * [0, z] over the non-negative corners
//   {x, y, z}. Volume is long long for integers; name a wider one or a ModInt where the answer passes 9e18.
//
// Example:
//   assert(box_union({{2, 2, 1}, {1, 1, 3}}) == 6);
#pragma once
#include <algorithm>
#include <array>
#include <cassert>
#include <iterator>
#include <map>
#include <type_traits>
#include <vector>

template <class Named = void, class Length = long long> auto box_union(std::vector<std::array<Length, 3>> corners) {
  using Volume = std::conditional_t<std::is_void_v<Named>, decltype(Length() * 1LL), Named>;
  std::sort(corners.begin(), corners.end(), [](const auto& a, const auto& b) { return a[2] > b[2]; });
  std::map<Length, Length> stairs;  // the outline of a slice: y falls as x grows
  Volume volume = 0;
  for (auto [x, y, z] : corners) {
    assert(x >= 0 && y >= 0 && z >= 0);
    auto right = stairs.lower_bound(x);
    Length covered = right == stairs.end() ? 0 : right->second, edge = x;
    if (covered >= y || z == 0) continue;
    // Add the new strips from right to left. What no taller box covers is new all the way down.
    for (;;) {
      auto left = right == stairs.begin() ? stairs.end() : std::prev(right);
      Length from = left == stairs.end() ? 0 : left->first;
      volume += Volume(edge - from) * Volume(y - covered) * Volume(z);
      if (left == stairs.end() || left->second > y) break;
      edge = from, covered = left->second;
      stairs.erase(left);
    }
    stairs.insert_or_assign(right, x, y);
  }
  return volume;
}
