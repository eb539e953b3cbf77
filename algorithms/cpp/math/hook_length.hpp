// Counts standard Young tableaux by the hook length formula, also for shapes of a few huge blocks.
// Also: young_tableaux, young_diagram, hook_formula, standard_tableaux, superfactorial
// Complexity: O(width + height + b^2) for the hooks of b blocks; counting tableaux adds O(cells), below the modulus
// Rare: yes
//
// hook_length<Mint>(rows): the standard Young tableaux with these row lengths, which never increase.
//   The modulus is a prime, at least width + height.
// hook_length_blocks<Mint>(blocks): the same, where a block {length, count} stands for count rows of that length.
// hook_product<Mint>(blocks): only the product of the hook lengths, which needs no factorial of the cells.
//
// Example:
//   using Mint = ModInt<998244353>;
//   assert(hook_length<Mint>({3, 2}) == 5);
//   assert(hook_length_blocks<Mint>({{3, 3}}) == 42 && hook_product<Mint>({{2, 2}}) == 12);
#pragma once
#include <cassert>
#include <utility>
#include <vector>

#include "any_modint.hpp"
#include "modint.hpp"

template <class Mint> Mint hook_product(const std::vector<std::pair<int, int>>& blocks) {
  int count = (int)blocks.size();
  long long span = count ? blocks[0].first : 0;
  for (int i = 0; i < count; ++i) {
    assert(blocks[i].first >= (i + 1 < count ? blocks[i + 1].first : 0) && blocks[i].second >= 0);
    span += blocks[i].second;
  }
  assert(span <= modulus_of<Mint>());
  std::vector<Mint> prefix(span + 1, 1);  // 0! * 1! * ... * (i - 1)!
  Mint factorial = 1, above = 1, below = 1;
  for (int i = 1; i < span; ++i) prefix[i + 1] = prefix[i] * (factorial *= i);
  for (int i = 0; i < count; ++i) {
    int height = blocks[i].second, leg = -height;
    for (int j = i; j < count; ++j) {
      // The cells of block i above the last `width` columns of block j have the hooks corner + 1 + x + y.
      int width = blocks[j].first - (j + 1 < count ? blocks[j + 1].first : 0);
      leg += blocks[j].second;
      int corner = blocks[i].first - blocks[j].first + leg;
      above *= prefix[corner + width + height] * prefix[corner];
      below *= prefix[corner + width] * prefix[corner + height];
    }
  }
  return above / below;
}

template <class Mint> Mint hook_length_blocks(const std::vector<std::pair<int, int>>& blocks) {
  Mint hooks = hook_product<Mint>(blocks), factorial = 1;
  long long cells = 0;
  for (auto [length, count] : blocks) cells += 1LL * length * count;
  if (cells >= modulus_of<Mint>()) return 0;  // the modulus divides cells!, and no hook
  for (int i = 2; i <= cells; ++i) factorial *= i;
  return factorial / hooks;
}

template <class Mint, class Length = int> Mint hook_length(const std::vector<Length>& rows) {
  std::vector<std::pair<int, int>> blocks;
  for (long long length : rows) {
    assert(length <= modulus_of<Mint>());
    if (blocks.empty() || blocks.back().first != length) blocks.emplace_back(length, 0);
    ++blocks.back().second;
  }
  return hook_length_blocks<Mint>(blocks);
}
