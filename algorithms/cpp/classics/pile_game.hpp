// Who wins when a move takes one stone from one pile, or one from every pile.
// Also: one_or_every_pile, stone_game
// Complexity: O(n)
// Rare: yes
//
// pile_game(piles): whether the first player wins. Whoever cannot move loses. Taking from every pile needs a stone
//   in each. There is at least one pile, and none is negative.
//
// Example:
//   assert(pile_game({1, 1}) && !pile_game({2, 2}));
#pragma once
#include <algorithm>
#include <cassert>
#include <vector>

template <class Count = long long> bool pile_game(const std::vector<Count>& piles) {
  assert(!piles.empty());
  Count smallest = *std::min_element(piles.begin(), piles.end());
  assert(smallest >= 0);
  bool odd_total = false;
  for (Count pile : piles) odd_total ^= pile % 2 == 1;
  return odd_total || (piles.size() % 2 == 0 && smallest % 2 == 1);
}
